#include "benday/render/internal/shadow_pass.hpp"

#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/hull_programs.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

constexpr float lowest_sun = 0.05f;
constexpr float least_shading_alpha = 0.5f;

/// The box, in the sun's view, round all that the camera sees between the ground and the ceiling.
Bounds receivers(const RenderView& view, const mat4& sun_view) {
    const float reach = view.shadow_reach();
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

/// A box round a caster and its shadow, down to the ground.
Bounds with_shadow(const Bounds& caster, vec3 toward_sun) {
    const vec3 fall =
        -toward_sun * (std::max(caster.high.y, 0.0f) / std::max(toward_sun.y, lowest_sun));
    Bounds both{.low = caster.low + glm::min(fall, 0.0f),
                .high = caster.high + glm::max(fall, 0.0f)};
    both.low.y = std::min(caster.low.y, 0.0f);
    return both;
}

/// Where the map lies in the world.
struct Fit {
    mat4 world_to_clip{1};
    float texel_metres = 0;
};

/// For a camera that looks down: the map holds all that it sees.
Fit fit_to_view(const RenderView& view, ivec2 texels) {
    const vec3 toward_sun = view.toward_light();
    const vec3 up = std::abs(toward_sun.y) > 0.99f ? vec3{0, 0, -1} : vec3{0, 1, 0};
    const mat4 sun_view = glm::lookAt(vec3{}, -toward_sun, up);
    const Bounds seen = receivers(view, sun_view);

    // The map grows in steps and moves by whole texels, so that shadows' edges do not crawl.
    constexpr float size_step = 6;
    constexpr float caster_reach = 30;
    const vec2 size = glm::ceil((vec2{seen.high - seen.low} + 1.0f) / size_step) * size_step;
    const vec2 texel = size / vec2{texels};
    const vec2 low = glm::floor((vec2{seen.low + seen.high} - size) / 2.0f / texel) * texel;
    const vec2 high = low + size;
    const mat4 projection =
        glm::ortho(low.x, high.x, low.y, high.y, -seen.high.z - caster_reach, -seen.low.z + 1);
    return {.world_to_clip = projection * sun_view, .texel_metres = std::max(texel.x, texel.y)};
}

/// For a camera that looks at the horizon: the map is a square of the ground ahead, onto which
/// things are slid along the sun's rays. It never turns or grows, and a metre is a whole number of
/// texels, so shadows hold still as the camera turns and when the world's origin is moved.
Fit fit_to_ground_ahead(const RenderView& view, int texels) {
    constexpr float lowest = -20;
    constexpr float highest = 200;
    constexpr float lead = 0.7f; // From the eye to the map's middle, in halves of its width.
    const float per_metre =
        std::max(std::round(texels * (1 + lead) / 2 / view.shadow_reach()), 1.0f);
    const float half = texels / per_metre / 2;
    const vec3 forward = glm::normalize(view.camera.target - view.camera.eye);
    const vec2 ahead = on_ground(view.camera.eye + forward * (lead * half));
    const vec2 middle = glm::round(ahead * per_metre) / per_metre;

    const vec3 toward_sun = view.toward_light();
    const vec2 slide = -on_ground(toward_sun) / std::max(toward_sun.y, lowest_sun);
    const mat4 from_above{
        {1, 0, 0, 0}, {slide.x, -slide.y, 1, 0}, {0, -1, 0, 0}, {-middle.x, middle.y, 0, 1}};
    return {.world_to_clip = glm::ortho(-half, half, -half, half, -highest, -lowest) * from_above,
            .texel_metres = 1 / per_metre};
}

} // namespace

bool ShadowMap::may_fall_on(const Bounds& bounds) const {
    // Shadows go on down into hollows, so the boxes are taken to be wider, and to have no bottom.
    constexpr float margin = 1;
    return std::ranges::any_of(shadowed, [&](const Bounds& box) {
        const glm::bvec2 from = glm::lessThan(on_ground(box.low) - margin, on_ground(bounds.high));
        const glm::bvec2 to = glm::lessThan(on_ground(bounds.low), on_ground(box.high) + margin);
        return glm::all(from) && glm::all(to) && bounds.low.y < box.high.y;
    });
}

ShadowPass::ShadowPass(int texels, bool filters_solids)
    : width_(texels), filters_solids_(filters_solids) {}

void ShadowPass::resize(ivec2 texels) {
    if (texels == texels_) {
        return;
    }
    texels_ = texels;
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

ShadowMap ShadowPass::draw(Gpu& gpu, const Scene& scene, const RenderView& view, Layers sees) {
    // What a camera sees from above is wider than it is deep, and so is its map.
    const bool is_low = view.is_dusk();
    resize({width_, is_low ? width_ : width_ * 3 / 4});
    const Fit fit = is_low ? fit_to_ground_ahead(view, width_) : fit_to_view(view, texels_);
    const mat4& world_to_clip = fit.world_to_clip;
    const vec3 toward_sun = view.toward_light();

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, texels_.x, texels_.y);
    glDisable(GL_SCISSOR_TEST);
    apply({.slope_bias = 1});
    glClear(GL_DEPTH_BUFFER_BIT);
    // What lies beyond the map reads its rim, which stays empty so that no shadow is drawn out.
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, texels_.x - 2, texels_.y - 2);

    shadowed_.clear();
    HullPrograms programs(gpu, scene);
    const Frustum frustum(view.view_projection);
    const Frustum map(world_to_clip);
    for (const Thing& thing : scene.things) {
        const bool is_baked = thing.is_shadow_baked && scene.look.lightmap;
        if (thing.surface != Surface::solid || is_baked || (thing.layers & sees) == 0) {
            continue;
        }
        const Bounds bounds = bounds_in_world(thing);
        if (map.touches(bounds) && frustum.touches(with_shadow(bounds, toward_sun))) {
            shadowed_.push_back(with_shadow(bounds, toward_sun));
            programs.use_for(thing, least_shading_alpha)
                .set("model_to_clip", world_to_clip * thing.transform);
            apply({.cull = thing.mesh->is_two_sided || has_alpha(thing) ? Cull::none : Cull::back,
                   .slope_bias = 1});
            draw_shape(gpu, thing);
        }
    }

    const mat4 clip_to_texture = Placement{.at = vec3{0.5f}, .scale = vec3{0.5f}}.matrix();
    return {.texture = depth_.name(),
            .from_world = clip_to_texture * world_to_clip,
            .texel_metres = fit.texel_metres,
            .filters_solids = filters_solids_ || (!is_low && view.camera_scale() < 1),
            .shadowed = shadowed_};
}

} // namespace benday
