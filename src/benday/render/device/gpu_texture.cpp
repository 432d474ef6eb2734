#include "benday/render/device/gpu_texture.hpp"

#include "benday/core/assert.hpp"

#include <epoxy/gl.h>

namespace benday {
namespace {

struct TexelLayout {
    GLint stored = GL_RGBA8;
    GLenum channels = GL_RGBA;
    GLenum type = GL_UNSIGNED_BYTE;
};

TexelLayout layout_of(TexelFormat format) {
    switch (format) {
    case TexelFormat::floats:
        return {GL_RGBA32F, GL_RGBA, GL_FLOAT};
    case TexelFormat::bits:
        return {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};
    case TexelFormat::depth:
        return {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
    case TexelFormat::depth_stencil:
        return {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
    case TexelFormat::colour:
    case TexelFormat::window_colour:
    case TexelFormat::cube:
        break;
    }
    return {};
}

GLenum target_of(TexelFormat format) {
    return format == TexelFormat::cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
}

GLint to_gl(Wrap wrap) {
    constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    return wraps.at(static_cast<std::size_t>(wrap));
}

GLint to_gl(Minify minify) {
    constexpr std::array filters{GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, GL_NEAREST};
    return filters.at(static_cast<std::size_t>(minify));
}

} // namespace

GpuTexture::GpuTexture(TexelFormat format, ivec2 size) : format_(format), size_(size) {
    TexelLayout layout = layout_of(format);
    if (format == TexelFormat::window_colour && epoxy_is_desktop_gl()) {
        // Only a hint, since no texels come with it: asked like this, Mesa stores blue first.
        layout = {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE};
    }
    const bool is_cube = format == TexelFormat::cube;
    const GLenum first_face = is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : GL_TEXTURE_2D;
    bind(scratch_texture_unit);
    // Without this, Mesa sets a third as much memory aside for mipmaps.
    glTexParameteri(target_of(format), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    for (int face = 0; face < (is_cube ? 6 : 1); ++face) {
        glTexImage2D(first_face + face, 0, layout.stored, size.x, size.y, 0, layout.channels,
                     layout.type, nullptr);
    }
}

GpuTexture::GpuTexture(const Image& image) : GpuTexture(TexelFormat::colour, image.size) {
    BENDAY_ASSERT(image.pixels.size() >= static_cast<std::size_t>(image.size.x) * image.size.y);
    write({.size = image.size}, image.pixels.data());
}

void GpuTexture::write(const PixelRect& area, const void* texels, int row_texels) {
    BENDAY_ASSERT(glm::all(glm::lessThanEqual(area.corner + area.size, size_)));
    const TexelLayout layout = layout_of(format_);
    bind(scratch_texture_unit);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, row_texels);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.corner.x, area.corner.y, area.size.x, area.size.y,
                    layout.channels, layout.type, texels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void GpuTexture::copy_face_from_target(int face) {
    BENDAY_ASSERT(format_ == TexelFormat::cube);
    bind(scratch_texture_unit);
    glCopyTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 0, 0, 0, 0, size_.x, size_.y);
}

void GpuTexture::make_mipmaps() {
    bind(scratch_texture_unit);
    glGenerateMipmap(target_of(format_));
}

void GpuTexture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_of(format_), handle_.name());
}

Handle make_sampler(const Sampling& sampling) {
    Handle sampler(HandleKind::sampler);
    const auto set = [&](GLenum parameter, GLint value) {
        glSamplerParameteri(sampler.name(), parameter, value);
    };
    set(GL_TEXTURE_MAG_FILTER, sampling.is_smooth ? GL_LINEAR : GL_NEAREST);
    set(GL_TEXTURE_MIN_FILTER, to_gl(sampling.minify));
    set(GL_TEXTURE_WRAP_S, to_gl(sampling.wrap[0]));
    set(GL_TEXTURE_WRAP_T, to_gl(sampling.wrap[1]));
    set(GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
    set(GL_TEXTURE_COMPARE_MODE, sampling.compares ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    return sampler;
}

} // namespace benday
