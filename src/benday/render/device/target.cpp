#include "benday/render/device/target.hpp"

#include "benday/core/assert.hpp"

#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>

namespace benday {
namespace {

void attach(GLenum point, const GpuTexture& texture) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, texture.handle().name(), 0);
}

GLbitfield bits_of(Planes planes) {
    // With the stencil too it is a plain copy of memory, which a software renderer does fastest.
    constexpr std::array<GLbitfield, 3> bits{GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT,
                                             GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT |
                                                 GL_STENCIL_BUFFER_BIT};
    return bits.at(static_cast<std::size_t>(planes));
}

void blit(ivec2 low, ivec2 high, Planes planes) {
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, bits_of(planes),
                      GL_NEAREST);
}

} // namespace

TargetRefused::TargetRefused(ivec2 size)
    : Error(fmt::format("OpenGL cannot draw a picture of {}x{} here", size.x, size.y)) {}

Target::Target(Device& device, const TargetFormat& format) : device_(&device), format_(format) {
    BENDAY_ASSERT(format.samples == 0 || format.planes == Planes::all);
    const Capabilities& limits = device.capabilities();
    if (std::max(format.size.x, format.size.y) > limits.largest_texture ||
        format.samples > limits.most_samples) {
        throw TargetRefused(format.size);
    }
    device.state().bind_framebuffer(framebuffer_);
    if (format.samples > 0) {
        attach_samples();
    } else {
        attach_textures();
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        // The exception reports the error that the driver raised.
        glGetError();
        throw TargetRefused(format.size);
    }
    if (colour_) {
        device.state().bind_framebuffer(colour_framebuffer_);
        attach(GL_COLOR_ATTACHMENT0, *colour_);
    }
}

void Target::attach_textures() {
    if (format_.planes == Planes::depth) {
        attach(GL_DEPTH_ATTACHMENT, depth_.emplace(TexelFormat::depth, format_.size));
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
        return;
    }
    attach(GL_COLOR_ATTACHMENT0, colour_.emplace(TexelFormat::window_colour, format_.size));
    if (format_.planes == Planes::all) {
        attach(GL_DEPTH_STENCIL_ATTACHMENT,
               depth_.emplace(TexelFormat::depth_stencil, format_.size));
    }
}

void Target::attach_samples() {
    const auto add = [&](GLenum point, GLenum stored) {
        const GLuint name = sample_buffers_.emplace_back(HandleKind::renderbuffer).name();
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format_.samples, stored, format_.size.x,
                                         format_.size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, name);
    };
    add(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    add(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
}

void Target::bind() {
    bind({.size = format_.size});
}

void Target::bind(const Rect& area) {
    bind(framebuffer_, area);
}

void Target::bind_colour() {
    bind_colour({.size = format_.size});
}

void Target::bind_colour(const Rect& area) {
    bind(colour_ ? colour_framebuffer_ : framebuffer_, area);
}

void Target::bind(const Handle& framebuffer, const Rect& area) {
    const PixelRect pixels = pixels_of(area);
    device_->state().bind_framebuffer(framebuffer);
    device_->state().set_viewport(pixels);
    clip(pixels);
}

void Target::clip(const PixelRect& pixels) {
    const bool is_whole = pixels == PixelRect{.size = format_.size};
    device_->state().set_scissor(is_whole ? std::nullopt : std::optional(pixels));
}

PixelRect Target::pixels_of(const Rect& area) const {
    const ivec2 top_left = glm::round(area.corner);
    const ivec2 bottom_right = glm::round(area.corner + area.size);
    return {.corner = {top_left.x, format_.size.y - bottom_right.y},
            .size = glm::max(bottom_right - top_left, 0)};
}

void Target::copy_to(Target& other, const PixelRect& pixels, Planes planes) {
    device_->state().set_scissor(std::nullopt);
    device_->state().bind_for_blit(framebuffer_, &other.framebuffer_);
    blit(glm::clamp(pixels.corner, ivec2{0}, format_.size),
         glm::clamp(pixels.corner + pixels.size, ivec2{0}, format_.size), planes);
}

const Target& Target::copy_out(const Rect& area, Planes planes) {
    if (!copy_ || (planes == Planes::all && copy_->format_.planes != planes)) {
        copy_ = std::make_unique<Target>(*device_, TargetFormat{format_.size, planes});
    }
    copy_to(*copy_, pixels_of(area), planes);
    return *copy_;
}

void Target::copy_to_window() {
    // A program may go on to draw into the window with OpenGL of its own.
    device_->state().set_draw_state(replacing);
    device_->state().set_scissor(std::nullopt);
    device_->state().bind_for_blit(framebuffer_, nullptr);
    blit({}, format_.size, Planes::colour);
}

Image Target::read() {
    const ivec2 size = format_.size;
    Image image{size, std::vector<Colour>(static_cast<std::size_t>(size.x) * size.y)};
    device_->state().bind_framebuffer(framebuffer_);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](int number) {
        return image.pixels.begin() + std::ptrdiff_t{number} * size.x;
    };
    for (int top = 0; top < size.y / 2; ++top) {
        std::swap_ranges(row(top), row(top + 1), row(size.y - 1 - top));
    }
    return image;
}

const GpuTexture& Target::colour() const {
    BENDAY_ASSERT(colour_.has_value());
    return *colour_;
}

const GpuTexture& Target::depth() const {
    BENDAY_ASSERT(depth_.has_value());
    return *depth_;
}

Target& keep_target(std::optional<Target>& kept, Device& device, const TargetFormat& format) {
    if (!kept || kept->format() != format) {
        return kept.emplace(device, format);
    }
    return *kept;
}

} // namespace benday
