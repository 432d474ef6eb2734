#include "benday/ui/internal/paint_surface.hpp"

#include "benday/core/error.hpp"

#include <span>

namespace benday {

PaintSurface::PaintSurface(const Rect& extent, float density)
    : pixels_(glm::max(glm::ceil(extent.size * density), vec2{1})),
      extent_{extent.corner, vec2{pixels_} / density},
      surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels_.x, pixels_.y),
               cairo_surface_destroy),
      pen_(cairo_create(surface_.get()), cairo_destroy) {
    cairo_scale(pen(), density, density);
    cairo_translate(pen(), -extent.corner.x, -extent.corner.y);
    cairo_set_line_join(pen(), CAIRO_LINE_JOIN_ROUND);
}

void PaintSurface::fill(Colour colour) const {
    use(colour);
    cairo_fill_preserve(pen());
}

void PaintSurface::stroke(float width, Colour colour) const {
    use(colour);
    cairo_set_line_width(pen(), width);
    cairo_stroke_preserve(pen());
}

Print PaintSurface::finish() const {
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

void PaintSurface::use(Colour colour) const {
    constexpr double full = 255;
    cairo_set_source_rgba(pen(), colour.red / full, colour.green / full, colour.blue / full,
                          colour.alpha / full);
}

Rect padded(const Rect& rect, float margin) {
    return {.corner = rect.corner - margin, .size = rect.size + 2 * margin};
}

} // namespace benday
