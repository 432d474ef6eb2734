#include "benday/render/internal/target.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

namespace benday {
namespace {

Snapshot make_snapshot(ivec2 size) {
    Snapshot made;
    glBindFramebuffer(GL_FRAMEBUFFER, made.framebuffer.name());
    const auto attach = [&](GLuint texture, GLenum attachment, GLint stored, GLenum format,
                            GLenum type) {
        const TextureBinding binding(texture);
        glTexImage2D(GL_TEXTURE_2D, 0, stored, size.x, size.y, 0, format, type, nullptr);
        set_sampling(GL_NEAREST);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    };
    attach(made.colour.name(), GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
    attach(made.depth.name(), GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL,
           GL_UNSIGNED_INT_24_8);
    return made;
}

} // namespace

void Target::resize(ivec2 size, int samples) {
    if (size == size_) {
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(colour_.name(), GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_stencil_.name(), GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(fmt::format("OpenGL cannot draw a picture of {}x{} here", size.x, size.y));
    }
    size_ = size;
    snapshot_.reset();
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

Pixels Target::pixels_of(const Rect& area) const {
    const ivec2 top_left = glm::round(area.corner);
    const ivec2 bottom_right = glm::round(area.corner + area.size);
    return {.corner = {top_left.x, size_.y - bottom_right.y}, .size = bottom_right - top_left};
}

const Snapshot& Target::snapshot(const Rect& area, Copied copied) {
    if (!snapshot_) {
        snapshot_ = make_snapshot(size_);
    }
    const auto [corner, size] = pixels_of(area);
    const ivec2 low = glm::clamp(corner, ivec2{0}, size_);
    const ivec2 high = glm::clamp(corner + size, ivec2{0}, size_);
    GLbitfield buffers = GL_COLOR_BUFFER_BIT;
    if (copied == Copied::colour_and_depth) {
        // With the stencil too it is a plain copy of memory, which a software renderer does
        // fastest.
        buffers |= GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    }
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, snapshot_->framebuffer.name());
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, buffers,
                      GL_NEAREST);
    return *snapshot_;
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
                      size == size_ ? GL_NEAREST : GL_LINEAR);
}

} // namespace benday
