#pragma once

#include "benday/assets/image.hpp"
#include "benday/render/internal/gl.hpp"
#include "benday/scene/camera.hpp"

#include <memory>
#include <optional>

namespace benday {

/// A part of a target as OpenGL counts it: in whole pixels, from the bottom left.
struct PixelRect {
    ivec2 corner{};
    ivec2 size{};
};

/// A copy of a target's pixels, each in the same place, for shaders to read.
struct FramebufferCopy {
    GlObject<GlKind::framebuffer> framebuffer;
    GlObject<GlKind::texture> colour;
    GlObject<GlKind::texture> depth;
};

enum class Copied { colour, colour_and_depth };

/// A picture to draw into, with depth and stencil.
class Target {
public:
    /// Does nothing if it has that size already. Throws `Error` if the driver refuses.
    void resize(ivec2 size, int samples);

    /// Sends drawing and clearing to the whole picture, or to a part of it.
    void bind();
    void bind(const Rect& area);

    /// The whole picture, with no depth or stencil.
    void bind_colour();

    PixelRect pixels_of(const Rect& area) const;

    /// Copies only that area, and leaves the target to be bound again.
    const FramebufferCopy& copy_out(const Rect& area, Copied copied);

    /// A second picture of the same size, for a post-process to read. Made at its first use.
    Target& intermediate(int samples);

    /// Copies the depth and stencil of an area, and leaves the target to be bound again.
    void take_depth_from(const Target& other, const Rect& area);

    ivec2 size() const;
    bool is_multisampled() const;

    /// Its textures, and what they are bound as.
    GLuint colour() const;
    GLuint depth() const;
    GLenum texture_kind() const;

    void copy_to(const Target& other);
    void copy_to_window();
    Image read();

private:
    void blit(GLuint framebuffer, ivec2 size);
    void blit_area(const Rect& area, GLuint from, GLuint to, GLbitfield buffers) const;

    GlObject<GlKind::framebuffer> framebuffer_;
    GlObject<GlKind::framebuffer> colour_framebuffer_;
    GlObject<GlKind::texture> colour_;
    GlObject<GlKind::texture> depth_stencil_;
    std::optional<FramebufferCopy> copy_; ///< Made at its first use.
    std::unique_ptr<Target> intermediate_;
    ivec2 size_{};
    int samples_ = 0;
};

} // namespace benday
