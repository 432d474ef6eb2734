#include "benday/render/internal/target.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

namespace benday {
namespace {

struct Attachment {
    GLenum point = GL_NONE;
    GLint stored = GL_NONE;
    GLenum format = GL_NONE;
    GLenum type = GL_NONE;
};

/// Asked for like this, Mesa stores blue first, as its windows and its fast path for flat pictures
/// do.
constexpr Attachment as_colour{GL_COLOR_ATTACHMENT0, GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE};
constexpr Attachment as_depth{GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL,
                              GL_UNSIGNED_INT_24_8};

/// Makes a texture for the bound framebuffer.
GlObject<GlKind::texture> attach(const Attachment& as, ivec2 size, int samples) {
    GlObject<GlKind::texture> texture;
    if (samples > 0) {
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture.name());
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, as.stored, size.x, size.y,
                                GL_TRUE);
    } else {
        const TextureBinding binding(texture.name());
        glTexImage2D(GL_TEXTURE_2D, 0, as.stored, size.x, size.y, 0, as.format, as.type, nullptr);
        set_sampling(GL_NEAREST);
    }
    glFramebufferTexture(GL_FRAMEBUFFER, as.point, texture.name(), 0);
    return texture;
}

FramebufferCopy make_copy(ivec2 size) {
    FramebufferCopy made;
    glBindFramebuffer(GL_FRAMEBUFFER, made.framebuffer.name());
    made.colour = attach(as_colour, size, 0);
    made.depth = attach(as_depth, size, 0);
    return made;
}

} // namespace

void Target::resize(ivec2 size, int samples) {
    if (size == size_ && samples == samples_) {
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    colour_ = attach(as_colour, size, samples);
    depth_stencil_ = attach(as_depth, size, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("OpenGL cannot draw a picture of {}x{} here", size.x, size.y));
    }
    glBindFramebuffer(GL_FRAMEBUFFER, colour_framebuffer_.name());
    glFramebufferTexture(GL_FRAMEBUFFER, as_colour.point, colour_.name(), 0);
    size_ = size;
    samples_ = samples;
    copy_.reset();
}

void Target::bind() {
    bind({.size = size_});
}

void Target::bind(const Rect& area) {
    const auto [corner, size] = pixels_of(area);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(corner.x, corner.y, size.x, size.y);
    glScissor(corner.x, corner.y, size.x, size.y);
    if (size == size_) {
        glDisable(GL_SCISSOR_TEST);
    } else {
        glEnable(GL_SCISSOR_TEST);
    }
}

void Target::bind_colour() {
    bind();
    glBindFramebuffer(GL_FRAMEBUFFER, colour_framebuffer_.name());
}

PixelRect Target::pixels_of(const Rect& area) const {
    const ivec2 top_left = glm::round(area.corner);
    const ivec2 bottom_right = glm::round(area.corner + area.size);
    return {.corner = {top_left.x, size_.y - bottom_right.y}, .size = bottom_right - top_left};
}

const FramebufferCopy& Target::copy_out(const Rect& area, Copied copied) {
    if (!copy_) {
        copy_ = make_copy(size_);
    }
    GLbitfield buffers = GL_COLOR_BUFFER_BIT;
    if (copied == Copied::colour_and_depth) {
        // With the stencil too it is a plain copy of memory, which a software renderer does
        // fastest.
        buffers |= GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    }
    blit_area(area, framebuffer_.name(), copy_->framebuffer.name(), buffers);
    return *copy_;
}

Target& Target::intermediate(int samples) {
    if (!intermediate_) {
        intermediate_ = std::make_unique<Target>();
    }
    intermediate_->resize(size_, samples);
    return *intermediate_;
}

void Target::take_depth_from(const Target& other, const Rect& area) {
    blit_area(area, other.framebuffer_.name(), framebuffer_.name(),
              GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

ivec2 Target::size() const {
    return size_;
}

bool Target::is_multisampled() const {
    return samples_ > 0;
}

GLuint Target::colour() const {
    return colour_.name();
}

GLuint Target::depth() const {
    return depth_stencil_.name();
}

GLenum Target::texture_kind() const {
    return is_multisampled() ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
}

void Target::copy_to(const Target& other) {
    blit(other.framebuffer_.name(), other.size_);
}

void Target::copy_to_window() {
    blit(0, size_);
}

Image Target::read() {
    Image image{.size = size_};
    image.pixels.resize(static_cast<std::size_t>(size_.x) * size_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    for (int row = 0; row < size_.y; ++row) {
        Colour& first = image.pixels[static_cast<std::size_t>(row) * size_.x];
        glReadPixels(0, size_.y - 1 - row, size_.x, 1, GL_RGBA, GL_UNSIGNED_BYTE, &first);
    }
    return image;
}

void Target::blit(GLuint framebuffer, ivec2 size) {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void Target::blit_area(const Rect& area, GLuint from, GLuint to, GLbitfield buffers) const {
    const auto [corner, size] = pixels_of(area);
    const ivec2 low = glm::clamp(corner, ivec2{0}, size_);
    const ivec2 high = glm::clamp(corner + size, ivec2{0}, size_);
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, buffers,
                      GL_NEAREST);
}

} // namespace benday
