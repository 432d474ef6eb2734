#include "benday/render/passes/scene_copy.hpp"

#include "benday/core/assert.hpp"

#include <glm/matrix.hpp>

namespace benday {
namespace {

/// From a pixel and its value in the depth buffer. Floats would lose centimetres in the inverse.
mat4 pixel_to_world(const RenderView& view, const PixelRect& pixels) {
    const vec3 half{vec2{pixels.size} / 2.0f, 0.5f};
    const Placement clip_to_pixel{.at = vec3{pixels.corner, 0} + half, .scale = half};
    return glm::inverse(glm::dmat4{clip_to_pixel.matrix()} * glm::dmat4{view.view_projection});
}

} // namespace

SceneCopy::SceneCopy(const RenderView& view, Target& target, DrawableSpan items, float margin)
    : copied_(target.pixels_of(view.area)), pixel_to_world_(pixel_to_world(view, copied_)) {
    BENDAY_ASSERT(!items.empty());
    for (const Drawable* item : items) {
        const Rect area = area_covered(item->bounds, view.view_projection, view.area);
        copy_ = &target.copy_out({area.corner - margin, area.size + 2 * margin}, Planes::all);
    }
    target.bind(view.area);
}

SceneCopy::SceneCopy(const RenderView& view, Target& target)
    : copy_(&target.copy_out(view.area, Planes::all)), copied_(target.pixels_of(view.area)),
      pixel_to_world_(pixel_to_world(view, copied_)) {
    target.bind(view.area);
}

void SceneCopy::bind(Device& device) const {
    device.bind("scene_copy_colour", copy_->colour());
    device.bind("scene_copy_depth", copy_->depth());
    device.program().set("copied_pixels",
                         glm::vec4{copied_.corner, copied_.corner + copied_.size - 1});
    device.program().set("pixel_to_world", pixel_to_world_);
}

} // namespace benday
