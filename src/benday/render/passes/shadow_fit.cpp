#include "benday/render/passes/shadow_fit.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

constexpr float lowest_sun = 0.05f;

/// Metres from the eye beyond which there are no shadows.
float shadow_reach(const RenderView& view) {
    // A close camera needs the map's texels near it.
    constexpr float least_metres = 28;
    const Look& look = *view.look;
    if (look.flash) {
        return look.flashbulb.reach * glm::distance(view.camera.eye, view.camera.target);
    }
    const float shortened = std::max(look.shadow_reach * view.camera_scale(), least_metres);
    return look.shadows_look_ahead ? look.shadow_reach : std::min(look.shadow_reach, shortened);
}

/// The box, in the sun's view, round all that the camera sees between the ground and the ceiling.
Bounds receivers(const RenderView& view, const mat4& sun_view) {
    const float reach = shadow_reach(view);
    const mat4 clip_to_world = glm::inverse(view.view_projection);
    const auto unproject = [&](vec2 corner, float depth) {
        const glm::vec4 point = clip_to_world * glm::vec4{corner, depth, 1};
        return vec3{point} / point.w;
    };

    Bounds bounds;
    for (const vec2 corner : {vec2{-1, -1}, vec2{1, -1}, vec2{1, 1}, vec2{-1, 1}}) {
        const vec3 start = unproject(corner, -1);
        const vec3 ray = glm::normalize(unproject(corner, 1) - start);
        for (const float height : {0.0f, view.look->shadow_ceiling}) {
            float distance = height < start.y ? reach : 0;
            if (ray.y < 0) {
                distance = std::clamp((height - start.y) / ray.y, 0.0f, reach);
            }
            const vec3 point = transform_point(sun_view, start + ray * distance);
            bounds.low = glm::min(bounds.low, point);
            bounds.high = glm::max(bounds.high, point);
        }
    }
    return bounds;
}

/// For a camera that looks down: the map holds all that it sees.
ShadowFit fit_to_view(const RenderView& view, int width, int stride) {
    const vec3 toward_sun = view.toward_light();
    const vec3 up = std::abs(toward_sun.y) > 0.99f ? vec3{0, 0, -1} : vec3{0, 1, 0};
    const mat4 sun_view = glm::lookAt(vec3{}, -toward_sun, up);
    const Bounds seen = receivers(view, sun_view);

    // The map grows in steps and moves by whole texels, so that shadows' edges do not crawl. What
    // a camera sees from above is wider than it is deep, and so is its map.
    constexpr float size_step = 6;
    constexpr float depth_step = 16;
    constexpr float caster_reach = 30;
    const ivec2 texels{width, width * 3 / 4};
    const vec2 size = glm::ceil((vec2{seen.size()} + 1.0f) / size_step) * size_step;
    const vec2 texel = size / vec2{texels};
    const vec2 step = texel * static_cast<float>(stride);
    const vec2 low = glm::floor((vec2{seen.centre()} - size / 2.0f) / step) * step;
    const vec2 high = low + size + step;
    const float nearest = std::floor((-seen.high.z - caster_reach) / depth_step) * depth_step;
    const float farthest = std::ceil((1 - seen.low.z) / depth_step) * depth_step;
    return {.world_to_clip = glm::ortho(low.x, high.x, low.y, high.y, nearest, farthest) * sun_view,
            .texels = texels + stride,
            .texel_metres = std::max(texel.x, texel.y)};
}

/// For a camera that looks at the horizon: the map is a square of the ground ahead, onto which
/// things are slid along the sun's rays. It never turns or grows, and a metre is a whole number of
/// texels, so shadows hold still as the camera turns and when the world's origin is moved.
ShadowFit fit_to_ground_ahead(const RenderView& view, int width, int stride) {
    constexpr float lowest = -20;
    constexpr float highest = 200;
    constexpr float lead = 0.7f; // From the eye to the disc's middle, in its radii.
    const float per_metre = std::max(std::round(width * (1 + lead) / 2 / shadow_reach(view)), 1.0f);
    const float radius = width / per_metre / 2;
    const vec3 forward = glm::normalize(view.camera.target - view.camera.eye);
    const vec2 ahead = on_ground(view.camera.eye + forward * (lead * radius)) * vec2{1, -1};
    const float step = stride / per_metre;
    const vec2 low = glm::floor((ahead - radius) / step) * step;
    const float side = 2 * radius + step;

    const vec3 toward_sun = view.toward_light();
    const vec2 slide = -on_ground(toward_sun) / std::max(toward_sun.y, lowest_sun);
    const mat4 from_above{{1, 0, 0, 0}, {slide.x, -slide.y, 1, 0}, {0, -1, 0, 0}, {-low, 0, 1}};
    return {.world_to_clip = glm::ortho(0.0f, side, 0.0f, side, -highest, -lowest) * from_above,
            .texels = ivec2{width + stride},
            .texel_metres = 1 / per_metre,
            .disc = {(ahead - low) / side, side / radius}};
}

} // namespace

ShadowFit fit_shadow_map(const RenderView& view, int width, int stride) {
    return view.look->shadows_look_ahead ? fit_to_ground_ahead(view, width, stride)
                                         : fit_to_view(view, width, stride);
}

Bounds with_shadow(const Bounds& caster, vec3 toward_sun) {
    const vec3 fall =
        -toward_sun * (std::max(caster.high.y, 0.0f) / std::max(toward_sun.y, lowest_sun));
    Bounds both{.low = caster.low + glm::min(fall, 0.0f),
                .high = caster.high + glm::max(fall, 0.0f)};
    both.low.y = std::min(caster.low.y, 0.0f);
    return both;
}

} // namespace benday
