#pragma once

#include "benday/render/internal/gpu.hpp"

namespace benday {

/// Draws sprites, and marks the see-through ones in the stencil.
class SpritePass {
public:
    void draw(Gpu& gpu, std::span<const Sprite> sprites, ivec2 picture_size);

private:
    /// The shader makes its own corners, but core OpenGL draws nothing without an array bound.
    GlObject<GlKind::vertex_array> no_vertices_;
};

} // namespace benday
