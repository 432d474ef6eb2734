#pragma once

#include "benday/scene/scene.hpp"

#include <glm/mat3x3.hpp>

#include <filesystem>
#include <memory>
#include <string_view>

namespace benday {

constexpr Colour ink_colour = rgb(0x221a35);
constexpr Colour paper_colour = rgb(0xfff4dc);

/// How a card or another shape is printed.
struct Paper {
    Colour fill = paper_colour;
    float border = 3;
    float shadow = 5;         ///< Hard, down and to the right.
    float corner = 3;         ///< A card's radius. Half its height makes a pill.
    bool see_through = false; ///< Whether silhouettes show through it.
    Colour dots;              ///< Of a halftone over the fill. Clear for none.
};

struct Lettering {
    float size = 22;
    Colour colour = ink_colour;
    float outline = 0; ///< The width of an ink line round the letters.
    float room = 0;    ///< If above 0, its width at most. It shrinks to size 18, and is then cut.
    int lines = 1;     ///< The most that it may break into, to keep within its room.
};

/// Which point of a text lies at the place given. It is always halfway down.
enum class Align { left, centre, right };

/// Moves, tilts (in degrees, clockwise), scales and fades what is drawn.
struct Slant {
    vec2 at{};
    float tilt = 0;
    float scale = 1;
    float opacity = 1;
    float squeeze = 1; ///< Scales the width alone, as of a page that turns.
};

/// One layer of an SVG file among the icons, such as a pose or a limb.
struct Drawing {
    std::string_view file;  ///< With no ending. It may lie in a folder.
    std::string_view layer; ///< An element's id.
    float zoom = 1; ///< Roughly how much the slants enlarge it, so that it is painted sharp.
    Colour colour = ink_colour; ///< The file's `currentColor`.
    Outline outline;            ///< Its width is in units, whatever the slants.
};

/// Adds cards, text and icons to a scene, as sprites that are painted once and kept while in use.
/// Its unit is a 720th of the picture's height, so one layout serves every resolution.
class Canvas {
    /// What the slants and clips in force add up to.
    struct Setting {
        glm::mat3 matrix{1};
        float opacity = 1;
        std::optional<Rect> clip; ///< In pixels.
    };

public:
    /// Holds a slant or a clip in force until it goes out of scope.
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

    /// Starts a frame. The scene must last until the next call.
    void begin(Scene& scene);

    /// Makes the unit so many times larger, for what is drawn from now on in this frame.
    void magnify(float times);

    /// Unless magnified, at least 960 x 720: a picture narrower than 4:3 has smaller units.
    vec2 size() const;

    /// Where a point of the world appears on the canvas.
    vec2 project(const Viewport& viewport, vec3 point) const;

    /// The pixels that a rectangle covers under the slants in force, as if they did not tilt it.
    Rect pixels_of(const Rect& rect) const;

    Scope place(const Slant& slant);

    /// Hides what falls outside a rectangle, which slants cannot tilt. Clips nest.
    Scope clip(const Rect& rect);

    /// Sets all slants and clips aside.
    Scope unplace();

    void card(const Rect& rect, const Paper& paper = {});
    void shape(const std::vector<vec2>& corners, const Paper& paper = {});

    /// Text is only ever text: nothing in it is read as markup.
    vec2 measure(std::string_view text, const Lettering& lettering = {});
    void text(std::string_view text, vec2 at, Align align, const Lettering& lettering = {});

    /// `colour` is the picture's `currentColor`. Throws `Error` if its file is missing or damaged.
    void icon(std::string_view name, vec2 centre, float size, Colour colour = ink_colour);

    /// The file's measure is in units, about the origin. Throws `Error` if the file is missing or
    /// damaged, or lacks the layer.
    void drawing(const Drawing& art);

    /// One flat colour with no border. Unlike a card, it costs nothing to change its size.
    void fill(const Rect& rect, Colour colour);

    /// The image must be opaque, or have premultiplied alpha, as `load_picture` gives it.
    void picture(const ImageRef& image, const Rect& rect);

    /// The image keeps its proportions, and its longer side is `size`. A large one stays smooth
    /// however small it is drawn.
    void picture(const ImageRef& image, vec2 centre, float size);

    /// Shows what a camera sees in a rectangle of the canvas. Slants cannot tilt or fade it.
    void inset(Viewport viewport, const Rect& rect, bool is_lit = false);

    /// The texts of this frame that were cut short, or have a letter that no font has.
    const std::vector<std::string>& misprints() const;

private:
    struct Prints;

    void add(const ImageRef& image, const Rect& rect, bool see_through);

    std::unique_ptr<Prints> prints_;
    Scene* scene_ = nullptr;
    float pixels_per_unit_ = 1;
    std::vector<std::string> misprints_;
    Setting setting_;
};

/// The nearest of four steps to each doubling. Art that is painted for it stays crisp at any zoom,
/// without being painted again in every frame.
float stepped_zoom(float zoom);

/// The rectangle of that size about a point.
Rect centred(vec2 centre, vec2 size);

} // namespace benday
