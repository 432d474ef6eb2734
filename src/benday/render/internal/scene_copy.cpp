#include "benday/render/internal/scene_copy.hpp"

#include "benday/core/assert.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace benday {
namespace {

Rect area_of(const RenderView& view, const Bounds& bounds, float margin) {
    constexpr int corners = 8;
    vec2 low = view.area.corner + view.area.size;
    vec2 high = view.area.corner;
    for (int corner = 0; corner < corners; ++corner) {
        const vec3 share{glm::ivec3{corner % 2, corner / 2 % 2, corner / 4}};
        const vec3 point = glm::mix(bounds.low, bounds.high, share);
        if (glm::dot(point - view.camera.eye, view.camera.target - view.camera.eye) <= 0) {
            return view.area;
        }
        const vec2 pixel = view.camera.project(point, view.area);
        low = glm::min(low, pixel - margin);
        high = glm::max(high, pixel + margin);
    }
    low = glm::max(low, view.area.corner);
    high = glm::clamp(high, low, view.area.corner + view.area.size);
    return {.corner = low, .size = high - low};
}

/// From a pixel and its value in the depth buffer. Floats would lose centimetres in the inverse.
mat4 pixel_to_world(const RenderView& view, const PixelRect& pixels) {
    const vec3 half{vec2{pixels.size} / 2.0f, 0.5f};
    const Placement clip_to_pixel{.at = vec3{pixels.corner, 0} + half, .scale = half};
    return glm::inverse(glm::dmat4{clip_to_pixel.matrix()} * glm::dmat4{view.view_projection});
}

} // namespace

SceneCopy::SceneCopy(const RenderView& view, Target& target, Surface surface, float margin)
    : copied_(target.pixels_of(view.area)), pixel_to_world_(pixel_to_world(view, copied_)) {
    for (const RenderView::Visible& item : view.visible) {
        if (item.thing->surface == surface) {
            copy_ = &target.copy_out(area_of(view, item.bounds, margin), Copied::colour_and_depth);
        }
    }
    target.bind(view.area);
}

SceneCopy::SceneCopy(const RenderView& view, Target& target)
    : copy_(&target.copy_out(view.area, Copied::colour_and_depth)),
      copied_(target.pixels_of(view.area)), pixel_to_world_(pixel_to_world(view, copied_)) {
    target.bind(view.area);
}

void SceneCopy::set(Program& program) const {
    BENDAY_ASSERT(copy_ != nullptr);
    program.set_texture("scene_copy_colour", 1, copy_->colour.name());
    program.set_texture("scene_copy_depth", 2, copy_->depth.name());
    program.set("copied_pixels", glm::vec4{copied_.corner, copied_.corner + copied_.size - 1});
    program.set("pixel_to_world", pixel_to_world_);
}

bool shows_any(const RenderView& view, Surface surface) {
    return std::ranges::any_of(view.visible, [&](const RenderView::Visible& item) {
        return item.thing->surface == surface;
    });
}

} // namespace benday
