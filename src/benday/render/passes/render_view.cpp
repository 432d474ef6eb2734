#include "benday/render/passes/render_view.hpp"

#include <algorithm>
#include <cmath>

namespace benday {

RenderView::RenderView(const RenderFrame& frame, const Viewport& viewport, float scale)
    : RenderFrame(frame), camera(viewport.camera), sees(viewport.sees),
      aspect(viewport.area.size.x / viewport.area.size.y),
      view_projection(camera.view_projection(aspect)),
      area{.corner = viewport.area.corner * scale, .size = glm::ceil(viewport.area.size * scale)},
      target_lines(scene->size.y * scale) {
    camera.nearest = camera.near_plane();
    const Frustum frustum(view_projection);
    for (const Drawable& item : things) {
        if ((item.thing->layers & sees) == 0) {
            continue;
        }
        if (item.thing->surface == Surface::backdrop) {
            backdrop.push_back(&item);
        } else if (rehearsal || frustum.touches(item.bounds)) {
            visible.push_back(&item);
        }
    }
}

void RenderView::sort_near_to_far() {
    const vec3 forward = glm::normalize(camera.target - camera.eye);
    // Ties keep the scene's order, so that equal depths do not flicker.
    std::ranges::sort(visible, {}, [&](const Drawable* item) {
        return std::pair(glm::dot(item->bounds.low + item->bounds.high, forward), item);
    });
}

Selection RenderView::selection(MeshPart part, Cull cull) const {
    return {.part = part,
            .world_to_clip = rehearsal ? std::nullopt : std::optional(view_projection),
            .cull = cull};
}

bool RenderView::may_be_shadowed(const Bounds& bounds) const {
    constexpr std::size_t most_worth_testing = 1000;
    if (!shadows) {
        return false;
    }
    if (rehearsal) {
        return rehearsal->is_in_shadow;
    }
    // Shadows go on down into hollows, so the boxes are taken to be wider, and to have no bottom.
    constexpr float margin = 1;
    const auto falls_there = [&](const Bounds& box) {
        const glm::bvec2 from = glm::lessThan(on_ground(box.low) - margin, on_ground(bounds.high));
        const glm::bvec2 to = glm::lessThan(on_ground(bounds.low), on_ground(box.high) + margin);
        return glm::all(from) && glm::all(to) && bounds.low.y < box.high.y;
    };
    return shadows->shadowed.size() > most_worth_testing ||
           std::ranges::any_of(shadows->shadowed, falls_there);
}

bool RenderView::fades(const Bounds& bounds) const {
    const float from = vanishing().x;
    if (from <= 0) {
        return false;
    }
    const vec3 farthest = glm::max(bounds.high - camera.eye, camera.eye - bounds.low);
    return rehearsal ? rehearsal->is_far : glm::length(farthest) > from;
}

vec2 RenderView::vanishing() const {
    constexpr float fading_share = 0.2f;
    const float gone = std::min(look->air.whole_at, camera.farthest);
    if (!look->haze || gone <= 0) {
        return {};
    }
    return {(1 - fading_share) * gone, 1 / (fading_share * gone)};
}

float RenderView::scaled_pixels(float pixels) const {
    constexpr float reference_lines = 720;
    return pixels * target_lines / reference_lines;
}

float RenderView::square_metres_in(float pixels) const {
    const float per_metre = glm::length(vec3{glm::transpose(view_projection)[1]}) * area.size.y / 2;
    return rehearsal ? 0 : pixels / (per_metre * per_metre);
}

float RenderView::ink_pixels() const {
    // A line under a pixel wide breaks into dashes, which a stretch would enlarge.
    const float width = scaled_pixels(look->ink_width);
    const float at_full_size = width * static_cast<float>(scene->size.y) / target_lines;
    return std::max(width, std::min(at_full_size, 1.0f));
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

float night_of(const Look& look) {
    return look.night ? std::clamp(look.nightfall.amount, 0.0f, 1.0f) : 0;
}

vec3 moonlight_of(const Look& look) {
    return glm::mix(vec3{1}, look.nightfall.moonlight, night_of(look));
}

Rect area_covered(const Bounds& bounds, const mat4& view_projection, const Rect& area) {
    constexpr int corners = 8;
    vec2 low{1};
    vec2 high{-1};
    for (int corner = 0; corner < corners; ++corner) {
        const vec3 share{glm::ivec3{corner % 2, corner / 2 % 2, corner / 4}};
        const glm::vec4 clip =
            view_projection * glm::vec4{glm::mix(bounds.low, bounds.high, share), 1};
        if (clip.w <= 0) {
            return area;
        }
        low = glm::min(low, vec2{clip.x, -clip.y} / clip.w);
        high = glm::max(high, vec2{clip.x, -clip.y} / clip.w);
    }
    low = glm::max(low, -1.0f);
    high = glm::clamp(high, low, vec2{1});
    return {.corner = area.centre() + low * area.size / 2.0f,
            .size = (high - low) * area.size / 2.0f};
}

} // namespace benday
