#pragma once

#include "benday/core/colour.hpp"

#include <epoxy/gl.h>
#include <glm/vec4.hpp>

#include <cstddef>
#include <utility>

namespace benday {

enum class GlKind { buffer, vertex_array, texture, framebuffer, program };

GLuint create_gl_object(GlKind kind);
void delete_gl_object(GlKind kind, GLuint name);

/// Owns one OpenGL object.
template <GlKind Kind>
class GlObject {
public:
    GlObject() : name_(create_gl_object(Kind)) {}

    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}

    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    ~GlObject() {
        delete_gl_object(Kind, name_);
    }

    GLuint name() const {
        return name_;
    }

private:
    GLuint name_;
};

/// Binds a texture until it goes out of scope, so that setting one up disturbs no pass.
class [[nodiscard]] TextureBinding {
public:
    explicit TextureBinding(GLuint texture);
    ~TextureBinding();
    TextureBinding(const TextureBinding&) = delete;
    TextureBinding& operator=(const TextureBinding&) = delete;

private:
    GLint before_ = 0;
};

enum class Depth { ignore, test_and_write, test, only_hidden };
enum class Cull { none, back, front };
enum class Blend { none, premultiplied, multiply };

/// The stencil buffer remembers what lies on top at each pixel.
enum class StencilTag : GLint { nothing, scenery, sprites, room };

enum class Stencil {
    ignore,
    mark,    ///< Writes the tag.
    consume, ///< Draws only on the tag and clears it, so that no pixel is blended twice.
    avoid,   ///< Draws only off the tag.
};

/// All of the fixed state that passes differ in. Each sets the whole of it, so none depends on
/// what ran before.
struct DrawState {
    Depth depth = Depth::test_and_write;
    Cull cull = Cull::back;
    Blend blend = Blend::none;
    Stencil stencil = Stencil::ignore;
    StencilTag tag = StencilTag::nothing;
    float slope_bias = 0;    ///< Slope-scaled depth bias, in pixels.
    float constant_bias = 0; ///< Constant depth bias, in steps of the depth buffer.
};

void apply(const DrawState& state);

/// Clears colour, depth and stencil in the bound area.
void clear_area(Colour colour);

void clear_depth();

/// They share their bytes, so both are cleared faster than either.
void clear_depth_and_stencil();

struct Attribute {
    GLuint location = 0;
    GLint count = 3;
    GLenum type = GL_FLOAT; ///< Bytes reach the shader as 0 to 1, and other numbers as they are.
    std::size_t offset = 0;
};

/// Describes a field of the bound vertex buffer to the bound vertex array.
void enable(const Attribute& attribute, std::size_t stride);

/// Sets the bound texture's filter, and clamps it at its edges.
void set_sampling(GLint filter, GLenum kind = GL_TEXTURE_2D);

/// Whether the processor does the drawing.
bool is_software_renderer();

glm::vec4 to_vector(Colour colour);

} // namespace benday
