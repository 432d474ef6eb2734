#include "benday/render/internal/render_view.hpp"

#include "benday/core/assert.hpp"
#include "benday/render/internal/deform_key.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

Rect bounding_rect(const Sprite& sprite) {
    const vec2 size = glm::abs(sprite.across) + glm::abs(sprite.down);
    const vec2 centre = sprite.corner + (sprite.across + sprite.down) / 2.0f;
    return {.corner = centre - size / 2.0f, .size = size};
}

} // namespace

void RenderView::set_up(const Scene& source, const Viewport& viewport, float scale) {
    scene = &source;
    look = &source.look;
    seconds = source.seconds;
    camera = viewport.camera;
    camera.nearest = camera.near_plane();
    aspect = viewport.area.size.x / viewport.area.size.y;
    view_projection = camera.view_projection(aspect);
    area = {.corner = viewport.area.corner * scale, .size = glm::ceil(viewport.area.size * scale)};
    target_lines = source.size.y * scale;

    const Frustum frustum(view_projection);
    const vec3 forward = glm::normalize(camera.target - camera.eye);
    visible.clear();
    backdrop.clear();
    for (const Thing& thing : source.things) {
        if ((thing.layers & viewport.sees) == 0) {
            continue;
        }
        BENDAY_ASSERT(thing.mesh != nullptr);
        if (thing.mesh->indices.empty()) {
            continue;
        }
        if (thing.surface == Surface::backdrop) {
            backdrop.push_back(&thing);
            continue;
        }
        const Bounds bounds = bounds_in_world(thing);
        if (frustum.touches(bounds)) {
            const vec3 middle = (bounds.low + bounds.high) / 2.0f;
            visible.push_back({&thing, bounds, glm::dot(middle - camera.eye, forward)});
        }
    }
}

void RenderView::sort_near_to_far() {
    // Ties keep the scene's order, so that equal depths do not flicker.
    std::ranges::sort(visible, {},
                      [](const Visible& one) { return std::pair(one.depth, one.thing); });
}

void RenderView::keep_silhouettes_under(std::span<const Sprite> sprites) {
    const vec3 right = glm::normalize(glm::cross(camera.target - camera.eye, camera.up));
    std::erase_if(visible, [&](const Visible& one) {
        if (one.thing->silhouette.alpha == 0) {
            return true;
        }
        const vec3 middle = (one.bounds.low + one.bounds.high) / 2.0f;
        const vec3 rim = middle + right * glm::distance(middle, one.bounds.high);
        const vec2 centre = camera.project(middle, area);
        const float radius = glm::distance(centre, camera.project(rim, area));
        const Rect around{.corner = centre - radius, .size = vec2{2 * radius}};
        return std::ranges::none_of(sprites, [&](const Sprite& sprite) {
            return sprite.see_through && bounding_rect(sprite).overlaps(around);
        });
    });
}

float RenderView::scaled_pixels(float pixels) const {
    constexpr float reference_lines = 720;
    return pixels * target_lines / reference_lines;
}

bool RenderView::is_dusk() const {
    const bool is_hazy = look->air.density > 0 || look->air.whole_at > 0;
    const bool is_graded = look->grade.shadow_tint.alpha > 0 || look->grade.saturation != 1;
    return look->edges.width > 0 || look->sky.is_there || is_hazy || is_graded;
}

float RenderView::ink_pixels() const {
    return scaled_pixels(look->ink_width);
}

vec3 RenderView::toward_light() const {
    // The bulb sits beside the lens, which leaves a thin hard shadow along one side of each thing.
    constexpr vec3 bulb_in_view{-0.14f, 0.16f, 1};
    return glm::normalize(look->flash ? bulb_in_view * glm::mat3{camera.view()} : look->toward_sun);
}

float RenderView::camera_scale() const {
    // These are no round numbers, at which a camera would flicker between two steps.
    constexpr float far_metres = 21.7f;
    constexpr float halved_to_metres = 14.7f;
    const float metres = glm::distance(camera.eye, camera.target);
    return metres >= far_metres ? 1
                                : std::exp2(std::floor(std::log2(metres / halved_to_metres)) - 1);
}

float RenderView::dot_distance() const {
    constexpr float usual_metres = 52;
    return look->dot_distance > 0 ? look->dot_distance : usual_metres * camera_scale();
}

float RenderView::shadow_reach() const {
    // A close camera needs the map's texels near it.
    constexpr float least_metres = 28;
    if (look->flash) {
        return look->flashbulb.reach * glm::distance(camera.eye, camera.target);
    }
    const float shortened = std::max(look->shadow_reach * camera_scale(), least_metres);
    return is_dusk() ? look->shadow_reach : std::min(look->shadow_reach, shortened);
}

} // namespace benday
