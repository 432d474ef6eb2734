#pragma once

#include "benday/scene/scene.hpp"

#include <glm/mat3x3.hpp>

#include <filesystem>
#include <memory>
#include <string_view>

namespace benday {

class PrintCache;

constexpr Colour ink_colour = rgb(0x221a35);
constexpr Colour paper_colour = rgb(0xfff4dc);

/// The style of a card or another shape.
struct Paper {
    Colour fill = paper_colour;
    float border = 3;
    float shadow = 5;         ///< The offset of a hard drop shadow, down and to the right.
    float corner = 3;         ///< A card's corner radius. Half its height makes a pill.
    bool see_through = false; ///< Whether it fades over a player, with what is drawn on it.
    Colour dots; ///< The colour of halftone dots over the fill, or transparent for none.
};

struct Lettering {
    float size = 22;
    Colour colour = ink_colour;
    float outline = 0; ///< The width of an ink line round the letters.

    /// If above 0, the greatest width. Text shrinks as far as size 18, and is then cut.
    float room = 0;
    int lines = 1; ///< The most lines that the text may wrap into, to fit `room`.
};

/// Which point of a text lies at the given position. Text is always centred vertically.
enum class Align { left, centre, right };

/// A 2D transform, which moves, rotates (`tilt`, in degrees clockwise), scales and fades what is
/// drawn.
struct Slant {
    vec2 at{};
    float tilt = 0;
    float scale = 1;
    float opacity = 1;
    float squeeze = 1; ///< Scales only the width, as for a page that turns.
};

/// One layer of an SVG file among the icons, such as a pose or a limb.
struct Drawing {
    std::string_view file;  ///< The file's name without ".svg". It may include a folder.
    std::string_view layer; ///< An element's id.
    float zoom = 1; ///< Roughly the scale at which it is shown, so that it is rasterised sharply.
    Colour colour = ink_colour;  ///< The file's `currentColor`.
    Outline outline;             ///< Its width is in canvas units, and is not scaled by slants.
    Colour tint = rgb(0xffffff); ///< Multiplies its colours, without rasterising it again.
};

/// Immediate-mode 2D drawing. It adds cards, text and icons to a scene, as sprites that are
/// rasterised once and cached while in use. Its unit is a 720th of the picture's height, so one
/// layout serves every resolution.
class Canvas {
    /// The combined transform, opacity and clip that are in effect.
    struct Setting {
        glm::mat3 matrix{1};
        float opacity = 1;
        std::optional<Rect> clip; ///< In pixels.
    };

public:
    /// Keeps a slant or a clip in effect until it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(Canvas& canvas, const Setting& setting);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Canvas& canvas_;
        Setting outer_;
    };

    /// Icons are the files NAME.svg in `icon_folder`. `font` is a TrueType or OpenType file for all
    /// of this canvas's text, and the usual fonts fill in letters that it lacks. Throws `Error` if
    /// that file is missing or damaged.
    explicit Canvas(const std::filesystem::path& icon_folder,
                    const std::filesystem::path& font = {});
    ~Canvas();

    /// Starts a frame. Call it before any drawing. The scene must last until the next call.
    void begin(Scene& scene);

    /// Multiplies the canvas's unit by `times`, for what is drawn from now on in this frame.
    void magnify(float times);

    /// The canvas's size in units. Unless it is magnified, that is at least 960 x 720: a picture
    /// narrower than 4:3 has smaller units.
    vec2 size() const;

    /// Where a point of the world appears on the canvas.
    vec2 project(const Viewport& viewport, vec3 point) const;

    /// The pixels that a rectangle covers under the slants in effect, ignoring their rotation.
    Rect pixels_of(const Rect& rect) const;

    Scope place(const Slant& slant);

    /// Clips drawing to a rectangle, which slants cannot rotate. Clips nest.
    Scope clip(const Rect& rect);

    /// Suspends all slants and clips.
    Scope unplace();

    void card(const Rect& rect, const Paper& paper = {});
    void shape(const std::vector<vec2>& corners, const Paper& paper = {});

    /// Text is never parsed as markup.
    vec2 measure(std::string_view text, const Lettering& lettering = {});
    void text(std::string_view text, vec2 at, Align align, const Lettering& lettering = {});

    /// `colour` is the SVG's `currentColor`. Throws `Error` if the file is missing or damaged.
    void icon(std::string_view name, vec2 centre, float size, Colour colour = ink_colour);

    /// Draws a layer at the origin, with one unit of the file to one of the canvas. Throws `Error`
    /// if the file is missing or damaged, or lacks the layer.
    void drawing(const Drawing& art);

    /// Rasterises a layer and keeps it cached, but draws nothing. Call it in each frame for a large
    /// one that is out of sight, so that the game does not stall when it comes into view.
    void preload(const Drawing& art);

    /// Draws a rectangle of one colour with no border. Unlike a card, it costs nothing to resize.
    void fill(const Rect& rect, Colour colour);

    /// The image must be opaque, or have premultiplied alpha, as `load_picture` gives it.
    void picture(const ImageRef& image, const Rect& rect);

    /// The image keeps its proportions, and its longer side is `size`. A large image is
    /// downsampled, so that it does not alias.
    void picture(const ImageRef& image, vec2 centre, float size);

    /// Shows what a camera sees in a rectangle of the canvas. Slants cannot rotate or fade it.
    void inset(Viewport viewport, const Rect& rect, bool is_lit = false);

    /// The texts of this frame that were truncated, or have a character that no font has.
    const std::vector<std::string>& misprints() const;

private:
    void add(const ImageRef& image, const Rect& rect, bool see_through);

    std::unique_ptr<PrintCache> prints_;
    Scene* scene_ = nullptr;
    float pixels_per_unit_ = 1;
    std::vector<std::string> misprints_;
    Setting setting_;
};

/// Rounds a zoom to one of four steps in each doubling. Art that is rasterised at the result stays
/// crisp at any zoom, without being rasterised again in every frame.
float stepped_zoom(float zoom);

/// The rectangle of that size, centred on a point.
Rect centred(vec2 centre, vec2 size);

} // namespace benday
