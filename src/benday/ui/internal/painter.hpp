#pragma once

#include "benday/ui/canvas.hpp"

namespace benday {

class FontFile;

/// A painted picture, measured in the canvas's units.
struct Print {
    ImageRef image;
    Rect extent;            ///< What the image covers, borders and shadow included.
    vec2 size{};            ///< For a text, the room that it takes in a layout.
    bool is_faulty = false; ///< A text that is cut short, or lacks a glyph.
};

/// One letter or digit of a text that has been laid out.
struct Glyph {
    std::shared_ptr<void> font;
    std::string font_name; ///< With its size.
    std::uint32_t index = 0;
    vec2 at{}; ///< Its origin, from the text's top left corner.
};

/// A text that is laid out, and not yet painted.
struct Typeset {
    std::vector<Glyph> glyphs;
    Lettering lettering; ///< At the size that fits.
    vec2 size{};
    bool is_cut = false;
};

/// All of a text's outlines lie under all of its letters.
enum class GlyphLayer { outline, letter };

/// Paints shapes, text and vector art into images.
class Painter {
public:
    /// `font` is a file, or empty for the kit's own lettering.
    explicit Painter(std::filesystem::path icon_folder, const std::filesystem::path& font = {});

    /// Of the screen.
    float pixels_per_unit() const;
    void set_pixels_per_unit(float pixels);

    Print card(vec2 size, const Paper& paper) const;
    Print shape(const std::vector<vec2>& corners, const Paper& paper) const;
    Print text(std::string_view text, Lettering lettering) const;

    /// Empty if some character is in no font.
    std::optional<Typeset> typeset(std::string_view text, Lettering lettering) const;

    /// Its extent is measured from the glyph's origin.
    Print glyph(const Glyph& glyph, const Lettering& lettering, GlyphLayer layer) const;

    Print icon(std::string_view name, float size, Colour colour) const;
    Print drawing(const Drawing& art) const;

private:
    /// Paper as large as a page is never tilted, and would take the most memory.
    float density_for(vec2 paper_size) const;

    std::filesystem::path icon_folder_;
    std::shared_ptr<const FontFile> font_;
    float pixels_per_unit_ = 0;
    float density_ = 1; ///< A print's pixels to a unit.
};

/// Whether some font on this machine has each of the text's letters.
bool has_glyphs_for(std::string_view text);

} // namespace benday
