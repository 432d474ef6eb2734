#pragma once

#include "benday/render/passes/sprite_pass.hpp"
#include "benday/render/passes/world_pass.hpp"

namespace benday {

/// Draws a whole scene: its viewports, and over them its sprites and insets.
class FramePass {
public:
    explicit FramePass(Gpu& gpu);

    /// `output` has the scene's size. Throws `TargetRefused` if the driver cannot draw so finely.
    void draw(const Scene& scene, const Detail& detail, Target& output,
              const std::optional<Rehearsal>& rehearsal = {});

private:
    void draw_viewports(const RenderFrame& frame, const Detail& detail, Target& output);
    void draw_overlay(const RenderFrame& frame, const Detail& detail, Target& output);
    void draw_inset(const RenderFrame& frame, const Inset& inset, const Detail& detail,
                    Target& output);
    void add_whiteout(const Look& look, const Rect& area, Target& output);

    Gpu& gpu_;
    WorldPass world_;
    SpritePass sprites_;
    Detail detail_; ///< Of the last frame.
    std::optional<Target>
        world_target_; ///< Only where it differs from the output in size or samples.
    std::optional<Target> under_inset_; ///< What a faded inset lets through.
};

} // namespace benday
