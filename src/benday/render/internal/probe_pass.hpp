#pragma once

#include "benday/render/internal/gpu.hpp"
#include "benday/render/internal/target.hpp"

namespace benday {

/// Draws what a scene's probe sees into a cube map, and again only when the probe changes.
class ProbePass {
public:
    /// Nothing if the scene asks for no reflections. May leave its own framebuffer bound.
    std::optional<GLuint> capture(Gpu& gpu, const Scene& scene);

private:
    std::optional<Probe> seen_;
    Target face_;
    GlObject<GlKind::texture> cube_;
};

} // namespace benday
