#pragma once

#include "benday/render/passes/render_view.hpp"

namespace benday {

/// Where a shadow map lies in the world.
struct ShadowFit {
    mat4 world_to_clip{1};
    ivec2 texels{};
    float texel_metres = 0;
    vec3 disc{}; ///< As in `ShadowMap`.
};

/// The view needs `width` texels across. The map is larger by `stride` texels, and moves with the
/// camera only in steps of so many.
ShadowFit fit_shadow_map(const RenderView& view, int width, int stride);

/// A box round a caster and its shadow, down to the ground.
Bounds with_shadow(const Bounds& caster, vec3 toward_sun);

} // namespace benday
