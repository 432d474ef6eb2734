#include "benday/ui/internal/painter.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/ui/internal/font_file.hpp"
#include "benday/ui/internal/paint_surface.hpp"

#include <fmt/core.h>
#include <librsvg/rsvg.h>

#include <cmath>
#include <functional>
#include <numbers>

namespace benday {
namespace {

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

} // namespace benday
