#include "benday/render/internal/shadow_pass.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace benday {
namespace {

/// The box, in the sun's view, round all that the camera sees between the ground and the ceiling.
Bounds receivers(const Shot& shot, const mat4& sun_view) {
    const float reach = shot.shadow_reach();
    const mat4 clip_to_world = glm::inverse(shot.view_projection);
    const auto unproject = [&](vec2 corner, float depth) {
        const glm::vec4 point = clip_to_world * glm::vec4{corner, depth, 1};
        return vec3{point} / point.w;
    };

    Bounds bounds;
    for (const vec2 corner : {vec2{-1, -1}, vec2{1, -1}, vec2{1, 1}, vec2{-1, 1}}) {
        const vec3 start = unproject(corner, -1);
        const vec3 ray = glm::normalize(unproject(corner, 1) - start);
        for (const float height : {0.0f, shot.look->shadow_ceiling}) {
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

/// A box round a caster and its shadow, down to the ground.
Bounds with_shadow(const Bounds& caster, vec3 toward_sun) {
    constexpr float lowest_sun = 0.05f;
    const vec3 fall =
        -toward_sun * (std::max(caster.high.y, 0.0f) / std::max(toward_sun.y, lowest_sun));
    Bounds both{.low = caster.low + glm::min(fall, 0.0f),
                .high = caster.high + glm::max(fall, 0.0f)};
    both.low.y = std::min(caster.low.y, 0.0f);
    return both;
}

} // namespace

// What a camera sees is wider than it is deep, and so is the map.
ShadowPass::ShadowPass(int texels, bool filters_solids)
    : texels_(texels, texels * 3 / 4), filters_solids_(filters_solids) {
    glBindTexture(GL_TEXTURE_2D, depth_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, texels_.x, texels_.y, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    set_sampling(GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

ShadowMap ShadowPass::draw(Gpu& gpu, const Scene& scene, const Shot& shot, Layers sees) {
    const vec3 toward_sun = shot.toward_light();
    const vec3 up = std::abs(toward_sun.y) > 0.99f ? vec3{0, 0, -1} : vec3{0, 1, 0};
    const mat4 sun_view = glm::lookAt(vec3{}, -toward_sun, up);
    const Bounds seen = receivers(shot, sun_view);

    // The map grows in steps and moves by whole texels, so that shadows' edges do not crawl.
    constexpr float size_step = 6;
    constexpr float caster_reach = 30;
    const vec2 size = glm::ceil((vec2{seen.high - seen.low} + 1.0f) / size_step) * size_step;
    const vec2 texel = size / vec2{texels_};
    const vec2 low = glm::floor((vec2{seen.low + seen.high} - size) / 2.0f / texel) * texel;
    const vec2 high = low + size;
    const mat4 world_to_clip =
        glm::ortho(low.x, high.x, low.y, high.y, -seen.high.z - caster_reach, -seen.low.z + 1) *
        sun_view;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, texels_.x, texels_.y);
    glDisable(GL_SCISSOR_TEST);
    apply({.yield_pixels = 1});
    glClear(GL_DEPTH_BUFFER_BIT);

    Program& program = gpu.use({.name = "hull"});
    const Frustum view(shot.view_projection);
    const Frustum map(world_to_clip);
    for (const Thing& thing : scene.things) {
        if (thing.surface != Surface::solid || (thing.layers & sees) == 0) {
            continue;
        }
        const Bounds bounds = transform_bounds(thing.transform, thing.mesh->bounds);
        if (map.touches(bounds) && view.touches(with_shadow(bounds, toward_sun))) {
            program.set("model_to_clip", world_to_clip * thing.transform);
            gpu.draw_hull(thing.mesh, thing.transform);
        }
    }

    const mat4 clip_to_texture = Placement{.at = vec3{0.5f}, .scale = vec3{0.5f}}.matrix();
    return {.texture = depth_.name(),
            .from_world = clip_to_texture * world_to_clip,
            .texel_metres = std::max(texel.x, texel.y),
            .filters_solids = filters_solids_};
}

} // namespace benday
