#pragma once

#include "benday/geometry/placement.hpp"
#include "benday/render/internal/gl.hpp"
#include "benday/render/internal/shader_source.hpp"

#include <glm/mat3x3.hpp>

#include <span>

namespace benday {

/// A compiled shader variant. `set` applies to the program in use, and ignores a uniform that this
/// variant does not have.
class Program {
public:
    /// Throws an `Error` that names the file and line of a mistake.
    Program(const ShaderFiles& files, const ShaderVariant& variant);

    void use() const;

    void set(std::string_view uniform, float value);
    void set(std::string_view uniform, vec2 value);
    void set(std::string_view uniform, vec3 value);
    void set(std::string_view uniform, glm::vec4 value);
    void set(std::string_view uniform, Colour value);
    void set(std::string_view uniform, const glm::mat3& value);
    void set(std::string_view uniform, const mat4& value);
    void set(std::string_view uniform, std::span<const mat4> values);
    void set(std::string_view uniform, std::span<const glm::vec4> values);

    void set(const Constant& constant);

    /// All of its values.
    void set(const Shader& shader);

    /// Binds a texture to a unit, and points the sampler at it. Unit 0 stays the active one.
    void set_texture(std::string_view sampler, int unit, GLuint texture,
                     GLenum kind = GL_TEXTURE_2D);

private:
    GLint location(std::string_view uniform);

    GlObject<GlKind::program> program_;
    std::map<std::string, GLint, std::less<>> locations_;
};

} // namespace benday
