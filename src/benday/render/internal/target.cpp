#include "benday/render/internal/target.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

namespace benday {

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
}

void Target::bind() {
    bind({.size = size_});
}

void Target::bind(const Rect& area) {
    const ivec2 top_left = glm::round(area.corner);
    const ivec2 bottom_right = glm::round(area.corner + area.size);
    const ivec2 size = bottom_right - top_left;
    const int from_bottom = size_.y - bottom_right.y;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(top_left.x, from_bottom, size.x, size.y);
    glScissor(top_left.x, from_bottom, size.x, size.y);
    if (size == size_) {
        glDisable(GL_SCISSOR_TEST);
    } else {
        glEnable(GL_SCISSOR_TEST);
    }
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
