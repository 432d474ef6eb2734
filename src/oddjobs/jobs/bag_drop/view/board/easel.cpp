#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {

vec2 Easel::place(vec2 point) const {
    return origin + point * tile;
}

bool Easel::shows(vec2 point) const {
    return bounds.overlaps(benday::centred(place(point), vec2{2 * tile}));
}

float Easel::grain() const {
    return benday::stepped_zoom(tile);
}

Canvas::Scope Easel::about(vec2 point, float tilt, float scale, float opacity) const {
    return canvas.place(
        {.at = place(point), .tilt = tilt, .scale = scale * tile / grain(), .opacity = opacity});
}

void Easel::stamp(vec2 point, const Stamp& art) const {
    if (shows(point) && art.scale > 0 && art.opacity > 0) {
        const Canvas::Scope placed = about(point, art.tilt, art.scale, art.opacity);
        canvas.icon(art.icon, {}, art.size * grain(), art.colour);
    }
}

void Easel::sketch(vec2 point, benday::Drawing art, float tilt, float scale) const {
    if (shows(point) && scale > 0) {
        art.zoom = grain() / 100;
        const Canvas::Scope placed = about(point, tilt, scale * art.zoom);
        canvas.drawing(art);
    }
}

void Easel::fill(vec2 low, vec2 high, Colour colour) const {
    const vec2 corner = glm::max(place(low), bounds.corner);
    const vec2 size = glm::min(place(high), bounds.corner + bounds.size) - corner;
    if (size.x > 0 && size.y > 0) {
        canvas.fill({corner, size}, colour);
    }
}

float tilt_of(Heading heading) {
    return 90 * static_cast<float>(static_cast<int>(heading) - 1);
}

float tilt_of(vec2 direction) {
    return glm::degrees(std::atan2(direction.y, direction.x));
}

Rect extent_of(const Sheet& sheet) {
    auto [low, high] = corners_of(sheet);
    // An ordered flight has its ticket on its right.
    for (const auto& [tile, piece] : sheet.pieces) {
        high.x = std::max(high.x, tile.x + (piece.order.empty() ? 0 : 1));
    }
    return {vec2{low} - 0.5f, vec2{high - low} + 1.0f};
}

} // namespace oddjobs::bag_drop
