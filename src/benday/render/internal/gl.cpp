#include "benday/render/internal/gl.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

namespace benday {
namespace {

void switch_to(GLenum feature, bool on) {
    if (on) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

} // namespace

GLuint create_gl_object(GlKind kind) {
    GLuint name = 0;
    switch (kind) {
    case GlKind::buffer:
        glGenBuffers(1, &name);
        break;
    case GlKind::vertex_array:
        glGenVertexArrays(1, &name);
        break;
    case GlKind::texture:
        glGenTextures(1, &name);
        break;
    case GlKind::framebuffer:
        glGenFramebuffers(1, &name);
        break;
    case GlKind::program:
        name = glCreateProgram();
        break;
    }
    return name;
}

void delete_gl_object(GlKind kind, GLuint name) {
    switch (kind) {
    case GlKind::buffer:
        glDeleteBuffers(1, &name);
        break;
    case GlKind::vertex_array:
        glDeleteVertexArrays(1, &name);
        break;
    case GlKind::texture:
        glDeleteTextures(1, &name);
        break;
    case GlKind::framebuffer:
        glDeleteFramebuffers(1, &name);
        break;
    case GlKind::program:
        glDeleteProgram(name);
        break;
    }
}

TextureBinding::TextureBinding(GLuint texture) {
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &before_);
    glBindTexture(GL_TEXTURE_2D, texture);
}

TextureBinding::~TextureBinding() {
    glBindTexture(GL_TEXTURE_2D, before_);
}

void apply(const DrawState& state) {
    switch_to(GL_DEPTH_TEST, state.depth != Depth::ignore);
    glDepthMask(state.depth == Depth::test_and_write ? GL_TRUE : GL_FALSE);
    glDepthFunc(state.depth == Depth::only_hidden ? GL_GREATER : GL_LEQUAL);

    switch_to(GL_CULL_FACE, state.cull != Cull::none);
    glCullFace(state.cull == Cull::front ? GL_FRONT : GL_BACK);
    glFrontFace(GL_CCW);

    switch_to(GL_BLEND, state.blend != Blend::none);
    if (state.blend == Blend::multiply) {
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    } else {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    constexpr GLuint all_bits = 0xff;
    const bool consumes = state.stencil == Stencil::consume;
    switch_to(GL_STENCIL_TEST, state.stencil != Stencil::ignore);
    const GLenum otherwise = state.stencil == Stencil::avoid ? GL_NOTEQUAL : GL_ALWAYS;
    glStencilFunc(consumes ? GL_EQUAL : otherwise, static_cast<GLint>(state.tag), all_bits);
    glStencilOp(GL_KEEP, GL_KEEP, consumes ? GL_ZERO : GL_REPLACE);

    switch_to(GL_POLYGON_OFFSET_FILL, state.slope_bias != 0 || state.constant_bias != 0);
    glPolygonOffset(state.slope_bias, state.constant_bias);
}

void clear_area(Colour colour) {
    const glm::vec4 value = to_vector(colour);
    glDepthMask(GL_TRUE);
    glClearColor(value.r, value.g, value.b, value.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void clear_depth() {
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void clear_depth_and_stencil() {
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void enable(const Attribute& attribute, std::size_t stride) {
    const GLboolean normalised = attribute.type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE;
    glEnableVertexAttribArray(attribute.location);
    glVertexAttribPointer(attribute.location, attribute.count, attribute.type, normalised,
                          static_cast<GLsizei>(stride),
                          std::bit_cast<const void*>(attribute.offset));
}

void set_sampling(GLint filter, GLenum kind) {
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

bool is_software_renderer() {
    constexpr std::array software{"llvmpipe", "softpipe", "SwiftShader", "Software"};
    const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(
        software, [&](const char* name) { return driver.find(name) != std::string_view::npos; });
}

glm::vec4 to_vector(Colour colour) {
    return glm::vec4{colour.red, colour.green, colour.blue, colour.alpha} / 255.0f;
}

} // namespace benday
