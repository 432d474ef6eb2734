#pragma once

#include "benday/render/passes/edge_pass.hpp"
#include "benday/render/passes/light_grid.hpp"
#include "benday/render/passes/probe_pass.hpp"
#include "benday/render/passes/shadow_pass.hpp"
#include "benday/render/passes/sky_pass.hpp"

namespace benday {

/// Draws the world as one camera sees it, by running the other passes in their order.
class WorldPass {
public:
    explicit WorldPass(Gpu& gpu);

    /// Draws what all of a frame's views share. May leave a target of its own bound.
    void begin_frame(const RenderFrame& frame);

    void draw(RenderView view, const Viewport& viewport, const Detail& detail, Target& target);

    /// Gives back the memory of the targets whose size goes by the `Detail`.
    void release_targets();

private:
    void draw_scenery(const RenderView& view);
    void draw_figures_and_ground(const RenderView& view, const Detail& detail);

    Gpu& gpu_;
    ShadowPass first_shadows_; ///< For a frame's first view, which is much the same in the next.
    ShadowPass other_shadows_{false};
    bool is_first_view_ = true;
    LightGrid lights_;
    SkyPass sky_;
    ProbePass probe_;
    ScatterPass scatter_;
    EdgePass edges_;
    const GpuTexture* reflections_ = nullptr; ///< Of this frame.
};

} // namespace benday
