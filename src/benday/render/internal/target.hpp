#pragma once

#include "benday/assets/image.hpp"
#include "benday/render/internal/gl.hpp"
#include "benday/scene/camera.hpp"

namespace benday {

/// A picture to draw into, with depth and stencil.
class Target {
public:
    /// Does nothing if it has that size already. Throws `Error` if the driver refuses.
    void resize(ivec2 size, int samples);

    /// Sends drawing and clearing to the whole picture, or to a part of it.
    void bind();
    void bind(const Rect& area);

    void copy_to(const Target& other);
    void copy_to_window();
    Image read();

private:
    void blit(GLuint framebuffer, ivec2 size);

    GlObject<GlKind::framebuffer> framebuffer_;
    GlObject<GlKind::renderbuffer> colour_;
    GlObject<GlKind::renderbuffer> depth_stencil_;
    ivec2 size_{};
};

} // namespace benday
