#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/internal/detail.hpp"
#include "benday/render/passes/shadow_fit.hpp"
#include "benday/render/passes/still_casters.hpp"

namespace benday {

/// Draws the depth of solid things as the sun sees them, over what a camera shows.
class ShadowPass {
public:
    /// With `keeps_still`, things that stand still are drawn into a second map, which is kept from
    /// frame to frame and copied. That pays in software, but not on a graphics card.
    explicit ShadowPass(bool keeps_still);

    /// The result lasts until the next call. Leaves its own target bound.
    ShadowMap draw(Gpu& gpu, const RenderView& view, const Detail& detail);

private:
    /// Leaves the map with the shadows of what is still, and returns the other casters.
    Drawables restore_still(Gpu& gpu, const RenderView& view, const ShadowFit& fit,
                            DrawableSpan casters, Target& map);

    bool keeps_still_;
    std::vector<Bounds> shadowed_;
    std::optional<Target> map_;
    std::optional<Target> still_map_;
    std::optional<mat4> still_world_to_clip_;
    StillCasters still_;
    bool holds_moving_ = false; ///< Whether the map holds more than the still map does.
};

} // namespace benday
