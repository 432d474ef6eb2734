#pragma once

#include "benday/render/internal/gpu.hpp"
#include "benday/render/internal/render_view.hpp"

namespace benday {

struct ShadowMap {
    GLuint texture = 0;
    mat4 from_world{1}; ///< To texture coordinates and depth, each from 0 to 1.
    float texel_metres = 0;
    bool filters_solids = true;       ///< The ground, where most shadows fall, is always filtered.
    std::span<const Bounds> shadowed; ///< Boxes that hold all of its shadows.

    bool may_fall_on(const Bounds& bounds) const;
};

/// Draws the depth of solid things as the sun sees them, over what a camera shows.
class ShadowPass {
public:
    ShadowPass(int texels, bool filters_solids);

    /// Leaves its own framebuffer bound.
    ShadowMap draw(Gpu& gpu, const Scene& scene, const RenderView& view, Layers sees);

private:
    void resize(ivec2 texels);

    int width_;
    bool filters_solids_;
    ivec2 texels_{};
    std::vector<Bounds> shadowed_;
    GlObject<GlKind::texture> depth_;
    GlObject<GlKind::framebuffer> framebuffer_;
};

} // namespace benday
