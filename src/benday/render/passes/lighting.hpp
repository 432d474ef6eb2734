#pragma once

#include "benday/render/passes/render_view.hpp"

namespace benday {

/// Fills the uniform block of view.glsl, for the passes that follow.
void bind_view(Gpu& gpu, const RenderView& view);

/// Applies a pipeline built on air.glsl, with the keywords that fog and grading need. If it `fades`
/// into the sky, it is blended.
Program& use_in_air(Gpu& gpu, const RenderView& view, ShaderVariant variant, DrawState state,
                    bool fades);

/// Where the things of a packet lie.
struct Whereabouts {
    bool fades = false;
    bool is_clear_of_shadows = false; ///< So it is away from what moves, and behind it as a rule.

    static Whereabouts of(const RenderView& view, const Bounds& bounds);

    auto operator<=>(const Whereabouts&) const = default;
};

/// The same for a pipeline built on light.glsl, whose lights it binds. `is_level` is for ground and
/// water.
Program& use_lit(Gpu& gpu, const RenderView& view, ShaderVariant variant, const DrawState& state,
                 Whereabouts where, bool is_level);

/// Level surfaces are set back a little, which leaves a line where things stand on them.
DrawState level_state(const RenderView& view);

/// Whether the look inks steps in depth.
bool has_edge_ink(const Look& look);

/// Adds the keywords for moonlight and for the scene's lights, and says whether it has added any. A
/// night with no lights is far cheaper to draw in software.
bool specialise_night(ShaderVariant& variant, const RenderView& view);

} // namespace benday
