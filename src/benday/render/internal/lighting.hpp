#pragma once

#include "benday/render/internal/shadow_pass.hpp"

#include <optional>

namespace benday {

// What the programs built on light.glsl share.

/// Adds the keywords that the light needs to the variant, and sets all that is the same for every
/// thing. `is_level` is for ground and water.
Program& use_lit_program(Gpu& gpu, const RenderView& view, ShaderVariant variant,
                         const std::optional<ShadowMap>& shadows, bool is_level);

void draw_lit_thing(Gpu& gpu, const RenderView& view, Program& program, const Thing& thing);

/// Level surfaces are set back a little, which leaves a line where things stand on them.
DrawState level_state(const RenderView& view);

/// Only silhouettes read the marks that surfaces leave, and marking slows every hidden pixel.
Stencil surface_stencil(const RenderView& view);

} // namespace benday
