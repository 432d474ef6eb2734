#pragma once

#include "benday/render/passes/render_view.hpp"

namespace benday {

/// Sorts a view's lights into a grid over the ground, each of whose cells has a bit for every light
/// that reaches it. A pixel then works out only the lights of its own cell.
class LightGrid {
public:
    /// Binds the uniform block of lights.glsl, and returns the grid. By day and with no lights in
    /// the scene there is nothing to do, and it returns null.
    const GpuTexture* fill(const RenderView& view);

private:
    static constexpr int cells_across = 64;

    Buffer block_;
    GpuTexture grid_{TexelFormat::bits, ivec2{cells_across}};
};

} // namespace benday
