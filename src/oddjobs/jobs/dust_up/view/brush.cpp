#include "oddjobs/jobs/dust_up/view/brush.hpp"

#include "benday/core/clock.hpp"

namespace oddjobs::dust_up {

Canvas::Scope Brush::about(vec2 point) const {
    return canvas.place({.at = point, .scale = zoom});
}

void Brush::draw(std::string_view file, std::string_view layer, Colour colour,
                 benday::Outline outline) const {
    const std::string path = "dust_up/" + std::string(file);
    outline.width *= zoom;
    canvas.drawing(
        {.file = path, .layer = layer, .zoom = painted_zoom, .colour = colour, .outline = outline});
}

void Brush::draw(std::string_view file, std::string_view layer, Colour colour,
                 const benday::Slant& slant) const {
    const Canvas::Scope placed = canvas.place(slant);
    draw(file, layer, colour);
}

void Brush::icon(std::string_view name, float size) const {
    const float painted = benday::stepped_zoom(painted_zoom);
    const Canvas::Scope placed = canvas.place({.scale = 1 / painted});
    canvas.icon(name, {}, size * painted);
}

void Brush::number(const std::string& text, vec2 at, float size) const {
    constexpr float lettered = 28;
    const Canvas::Scope placed = canvas.place({.at = at, .scale = size / lettered});
    canvas.text(text, {}, benday::Align::centre, benday::outlined(lettered));
}

Sight::Sight(Canvas& canvas, const benday::RingLens& through, float painted_scale)
    : lens(through), brush{canvas, through.scale * 10, painted_scale * 10} {}

float Moment::seconds() const {
    return since(0) * benday::seconds_per_tick;
}

float Moment::since(int tick) const {
    return static_cast<float>(ticks - tick) + blend;
}

} // namespace oddjobs::dust_up
