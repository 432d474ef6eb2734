#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/passes/scatter_pass.hpp"

namespace benday {

/// Draws what a scene's probe sees into a cube map, and again only when the probe changes.
class ProbePass {
public:
    /// Null if the scene asks for no reflections. May leave its own target bound.
    const GpuTexture* capture(Gpu& gpu, const RenderFrame& frame, ScatterPass& scatter);

private:
    std::optional<Probe> seen_;
    std::optional<Target> face_;
    std::optional<GpuTexture> cube_;
};

} // namespace benday
