#include "benday/ui/internal/painter.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/ui/internal/font_file.hpp"

#include <fmt/core.h>
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>

#include <cmath>
#include <functional>
#include <numbers>
#include <span>

namespace benday {
namespace {

template <typename Object>
using GObjectPtr = std::unique_ptr<Object, decltype(&g_object_unref)>;

/// A Cairo picture that covers `extent`, and is drawn on in the canvas's units.
class PaintSurface {
public:
    PaintSurface(const Rect& extent, float density)
        : pixels_(glm::max(glm::ceil(extent.size * density), vec2{1})),
          extent_{extent.corner, vec2{pixels_} / density},
          surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels_.x, pixels_.y),
                   cairo_surface_destroy),
          pen_(cairo_create(surface_.get()), cairo_destroy) {
        cairo_scale(pen(), density, density);
        cairo_translate(pen(), -extent.corner.x, -extent.corner.y);
        cairo_set_line_join(pen(), CAIRO_LINE_JOIN_ROUND);
    }

    cairo_t* pen() const {
        return pen_.get();
    }

    void fill(Colour colour) const {
        use(colour);
        cairo_fill_preserve(pen());
    }

    void stroke(float width, Colour colour = ink_colour) const {
        use(colour);
        cairo_set_line_width(pen(), width);
        cairo_stroke_preserve(pen());
    }

    Print finish() const {
        cairo_surface_flush(surface_.get());
        Image image{.size = pixels_};
        // Rows of 32-bit pixels have no padding.
        const auto* data =
            reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface_.get()));
        if (!data) {
            throw Error("a card or a text is too large to paint");
        }
        const std::span words(data, static_cast<std::size_t>(pixels_.x) * pixels_.y);
        image.pixels.reserve(words.size());
        for (const std::uint32_t word : words) {
            Colour pixel = rgb(word);
            pixel.alpha = static_cast<std::uint8_t>(word >> 24U);
            image.pixels.push_back(pixel);
        }
        return {.image = std::make_shared<const Image>(std::move(image)), .extent = extent_};
    }

private:
    void use(Colour colour) const {
        constexpr double full = 255;
        cairo_set_source_rgba(pen(), colour.red / full, colour.green / full, colour.blue / full,
                              colour.alpha / full);
    }

    ivec2 pixels_;
    Rect extent_;
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_;
};

/// A file of vector art, with its `currentColor` set.
class Svg {
public:
    Svg(const std::filesystem::path& folder, std::string_view name, Colour colour)
        : file_(folder / (std::string(name) + ".svg")), handle_(nullptr, g_object_unref) {
        const std::string text = read_text(file_, megabyte);
        handle_.reset(rsvg_handle_new_from_data(bytes_of(text), text.size(), nullptr));
        require(handle_ ? TRUE : FALSE, "is no SVG picture");
        const std::string style =
            fmt::format("svg {{ color: rgb({}, {}, {}) }}", colour.red, colour.green, colour.blue);
        rsvg_handle_set_stylesheet(handle(), bytes_of(style), style.size(), nullptr);
    }

    RsvgHandle* handle() const {
        return handle_.get();
    }

    void require(gboolean holds, std::string_view otherwise) const {
        if (holds == FALSE) {
            throw Error(file_.string(), otherwise);
        }
    }

private:
    static const guint8* bytes_of(const std::string& text) {
        return reinterpret_cast<const guint8*>(text.data());
    }

    std::filesystem::path file_;
    GObjectPtr<RsvgHandle> handle_;
};

Rect padded(const Rect& rect, float margin) {
    return {.corner = rect.corner - margin, .size = rect.size + 2 * margin};
}

/// Fills the traced shape with dots on a 45° grid.
void add_halftone(const PaintSurface& sheet, const Rect& bounds, Colour colour, float density) {
    constexpr float cell = 12;
    constexpr double radius = 2.2;
    // One cell is painted, in a whole number of pixels, and repeated.
    const float pixels = std::ceil(cell * density);
    const PaintSurface tile({.size = vec2{pixels}}, 1);
    cairo_scale(tile.pen(), pixels / cell, pixels / cell);
    for (const vec2 centre : {vec2{0, 0}, vec2{1, 0}, vec2{0.5f}, vec2{0, 1}, vec2{1, 1}}) {
        cairo_new_sub_path(tile.pen());
        cairo_arc(tile.pen(), centre.x * cell, centre.y * cell, radius, 0, 2 * std::numbers::pi);
    }
    tile.fill(colour);

    cairo_save(sheet.pen());
    cairo_translate(sheet.pen(), bounds.corner.x, bounds.corner.y);
    cairo_scale(sheet.pen(), cell / pixels, cell / pixels);
    cairo_set_source_surface(sheet.pen(), cairo_get_target(tile.pen()), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(sheet.pen()), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(sheet.pen()), CAIRO_FILTER_BILINEAR);
    cairo_fill_preserve(sheet.pen());
    cairo_restore(sheet.pen());
}

Print print_on_paper(const Rect& bounds, const Paper& paper, float density,
                     const std::function<void(cairo_t*)>& trace) {
    const PaintSurface sheet(
        padded({bounds.corner, bounds.size + paper.shadow}, paper.border / 2 + 1), density);
    if (paper.shadow > 0) {
        cairo_translate(sheet.pen(), paper.shadow, paper.shadow);
        trace(sheet.pen());
        cairo_translate(sheet.pen(), -paper.shadow, -paper.shadow);
        sheet.fill(ink_colour);
        sheet.stroke(paper.border);
        cairo_new_path(sheet.pen());
    }
    trace(sheet.pen());
    sheet.fill(paper.fill);
    if (paper.dots.alpha > 0) {
        add_halftone(sheet, bounds, paper.dots, density);
    }
    sheet.stroke(paper.border);
    return sheet.finish();
}

/// `own_font` may be null.
GObjectPtr<PangoLayout> lay_out(std::string_view text, const Lettering& lettering,
                                const FontFile* own_font) {
    // Without hinting, a text has the same measure at every resolution.
    const GObjectPtr<PangoContext> context(
        pango_font_map_create_context(own_font ? own_font->map()
                                               : pango_cairo_font_map_get_default()),
        g_object_unref);
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);

    // The Japanese font comes last, since it has Greek and Cyrillic too, at full width.
    const std::string fonts = fmt::format("{}{}Comic Neue,DejaVu Sans,MotoyaLMaru Bold",
                                          own_font ? FontFile::family : "", own_font ? "," : "");
    const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(
        pango_font_description_from_string(fonts.c_str()), pango_font_description_free);
    pango_font_description_set_absolute_size(font.get(), lettering.size * PANGO_SCALE);

    GObjectPtr<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), std::string(text).c_str(), -1);

    // Even a text with no room given is cut somewhere, so that no image grows without limit.
    constexpr float widest_line = 1200;
    const float width = lettering.room > 0 ? lettering.room : widest_line;
    pango_layout_set_width(layout.get(), pango_units_from_double(width));
    pango_layout_set_height(layout.get(), -lettering.lines);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    return layout;
}

/// Shrinks the lettering until the text is whole, or as small as can be read.
GObjectPtr<PangoLayout> lay_out_to_fit(std::string_view text, Lettering& lettering,
                                       const FontFile* own_font) {
    constexpr float smallest = 18;
    constexpr float step = 0.93f;
    GObjectPtr<PangoLayout> layout = lay_out(text, lettering, own_font);
    while (pango_layout_is_ellipsized(layout.get()) != FALSE && lettering.size > smallest) {
        lettering.size = std::max(lettering.size * step, smallest);
        layout = lay_out(text, lettering, own_font);
    }
    return layout;
}

Rect to_rect(const PangoRectangle& rectangle) {
    return {.corner = vec2{rectangle.x, rectangle.y} / float{PANGO_SCALE},
            .size = vec2{rectangle.width, rectangle.height} / float{PANGO_SCALE}};
}

} // namespace

Painter::Painter(std::filesystem::path icon_folder, const std::filesystem::path& font)
    : icon_folder_(std::move(icon_folder)),
      font_(font.empty() ? nullptr : std::make_shared<const FontFile>(font)) {}

float Painter::pixels_per_unit() const {
    return pixels_per_unit_;
}

void Painter::set_pixels_per_unit(float pixels) {
    pixels_per_unit_ = pixels;
    // Painting at twice the size keeps tilted letters sharp. Dense screens do not need it.
    density_ = pixels < 2 ? 2 * pixels : pixels;
}

float Painter::density_for(vec2 paper_size) const {
    constexpr float page_area = 350'000;
    return paper_size.x * paper_size.y > page_area ? pixels_per_unit_ : density_;
}

Print Painter::card(vec2 size, const Paper& paper) const {
    return print_on_paper({.size = size}, paper, density_for(size), [&](cairo_t* pen) {
        constexpr double quarter = std::numbers::pi / 2;
        const double radius = paper.corner;
        cairo_arc(pen, size.x - radius, size.y - radius, radius, 0, quarter);
        cairo_arc(pen, radius, size.y - radius, radius, quarter, 2 * quarter);
        cairo_arc(pen, radius, radius, radius, 2 * quarter, 3 * quarter);
        cairo_arc(pen, size.x - radius, radius, radius, 3 * quarter, 4 * quarter);
        cairo_close_path(pen);
    });
}

Print Painter::shape(const std::vector<vec2>& corners, const Paper& paper) const {
    vec2 low = corners.front();
    vec2 high = low;
    for (const vec2 corner : corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    return print_on_paper({low, high - low}, paper, density_for(high - low), [&](cairo_t* pen) {
        for (const vec2 corner : corners) {
            cairo_line_to(pen, corner.x, corner.y);
        }
        cairo_close_path(pen);
    });
}

Print Painter::text(std::string_view text, Lettering lettering) const {
    const GObjectPtr<PangoLayout> layout = lay_out_to_fit(text, lettering, font_.get());
    PangoRectangle inked{};
    PangoRectangle logical{};
    pango_layout_get_extents(layout.get(), &inked, &logical);

    // Even the font's bold is thin for a comic, so letters are swollen, and large ones the most.
    // A font from a file keeps its own weight.
    const float usual_swell = lettering.size * (lettering.outline > 0 ? 0.022f : 0.012f);
    const float swell = font_ ? 0 : usual_swell;
    const PaintSurface sheet(padded(to_rect(inked), lettering.outline + swell + 2), density_);
    pango_cairo_layout_path(sheet.pen(), layout.get());
    if (lettering.outline > 0) {
        sheet.stroke(2 * (lettering.outline + swell));
    }
    sheet.stroke(2 * swell, lettering.colour);
    sheet.fill(lettering.colour);

    Print print = sheet.finish();
    print.extent.corner -= to_rect(logical).corner;
    print.size = to_rect(logical).size;
    print.is_faulty = pango_layout_is_ellipsized(layout.get()) != FALSE ||
                      pango_layout_get_unknown_glyphs_count(layout.get()) > 0;
    return print;
}

Print Painter::icon(std::string_view name, float size, Colour colour) const {
    const Svg svg(icon_folder_, name, colour);
    const PaintSurface sheet(padded({.size = vec2{size}}, 1), density_);
    const RsvgRectangle area{0, 0, size, size};
    svg.require(rsvg_handle_render_document(svg.handle(), sheet.pen(), &area, nullptr),
                "is no SVG picture");
    return sheet.finish();
}

Print Painter::drawing(const Drawing& art) const {
    const Svg svg(icon_folder_, art.file, art.colour);
    gboolean has_box = FALSE;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg.handle(), nullptr, nullptr, nullptr, nullptr, &has_box,
                                         &box);
    svg.require(has_box, "has no viewBox");

    const std::string id = fmt::format("#{}", art.layer);
    RsvgRectangle inked{};
    svg.require(rsvg_handle_get_geometry_for_layer(svg.handle(), id.c_str(), &box, &inked, nullptr,
                                                   nullptr),
                fmt::format("has no layer {}", art.layer));

    const PaintSurface sheet(
        padded({{inked.x, inked.y}, {inked.width, inked.height}}, 1 / art.zoom),
        density_ * art.zoom);
    svg.require(rsvg_handle_render_layer(svg.handle(), sheet.pen(), id.c_str(), &box, nullptr),
                "is no SVG picture");
    return sheet.finish();
}

bool has_glyphs_for(std::string_view text) {
    return pango_layout_get_unknown_glyphs_count(lay_out(text, {}, nullptr).get()) == 0;
}

} // namespace benday
