#include "benday/render/internal/beneath.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace benday {
namespace {

Rect area_of(const Shot& shot, const Bounds& bounds, float margin) {
    constexpr int corners = 8;
    vec2 low = shot.area.corner + shot.area.size;
    vec2 high = shot.area.corner;
    for (int corner = 0; corner < corners; ++corner) {
        const vec3 share{glm::ivec3{corner % 2, corner / 2 % 2, corner / 4}};
        const vec3 point = glm::mix(bounds.low, bounds.high, share);
        if (glm::dot(point - shot.camera.eye, shot.camera.target - shot.camera.eye) <= 0) {
            return shot.area;
        }
        const vec2 pixel = shot.camera.project(point, shot.area);
        low = glm::min(low, pixel - margin);
        high = glm::max(high, pixel + margin);
    }
    low = glm::max(low, shot.area.corner);
    high = glm::clamp(high, low, shot.area.corner + shot.area.size);
    return {.corner = low, .size = high - low};
}

/// From a pixel and its value in the depth buffer. Floats would lose centimetres in the inverse.
mat4 pixel_to_world(const Shot& shot, const Pixels& pixels) {
    const vec3 half{vec2{pixels.size} / 2.0f, 0.5f};
    const Placement clip_to_pixel{.at = vec3{pixels.corner, 0} + half, .scale = half};
    return glm::inverse(glm::dmat4{clip_to_pixel.matrix()} * glm::dmat4{shot.view_projection});
}

} // namespace

Beneath::Beneath(const Shot& shot, Target& target, Surface surface, float margin)
    : copied_(target.pixels_of(shot.area)), pixel_to_world_(pixel_to_world(shot, copied_)) {
    for (const Shot::Seen& seen : shot.seen) {
        if (seen.thing->surface == surface) {
            copy_ = &target.snapshot(area_of(shot, seen.bounds, margin), Copied::colour_and_depth);
        }
    }
    target.bind(shot.area);
}

Beneath::Beneath(const Shot& shot, Target& target)
    : copy_(&target.snapshot(shot.area, Copied::colour_and_depth)),
      copied_(target.pixels_of(shot.area)), pixel_to_world_(pixel_to_world(shot, copied_)) {
    target.bind(shot.area);
}

void Beneath::set(Program& program) const {
    program.set_texture("beneath_colour", 1, copy_->colour.name());
    program.set_texture("beneath_depth", 2, copy_->depth.name());
    program.set("copied_pixels", glm::vec4{copied_.corner, copied_.corner + copied_.size - 1});
    program.set("pixel_to_world", pixel_to_world_);
}

bool shows_any(const Shot& shot, Surface surface) {
    return std::ranges::any_of(
        shot.seen, [&](const Shot::Seen& seen) { return seen.thing->surface == surface; });
}

} // namespace benday
