#include "benday/render/internal/program.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <array>

namespace benday {
namespace {

using Log = std::array<char, 4096>;

void attach_stage(GLuint program, GLenum stage, const ShaderSource& source) {
    const GLuint shader = glCreateShader(stage);
    // The shader now lives exactly as long as its program.
    glAttachShader(program, shader);
    glDeleteShader(shader);

    const char* text = source.text.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw Error(source.explain(log.data()));
    }
}

} // namespace

Program::Program(const ShaderFiles& files, const ShaderVariant& variant) {
    const GLuint program = program_.name();
    attach_stage(program, GL_VERTEX_SHADER, expand_shader(files, variant.name + ".vert", variant));
    attach_stage(program, GL_FRAGMENT_SHADER,
                 expand_shader(files, variant.name + ".frag", variant));
    if (files.contains(variant.name + ".geom")) {
        attach_stage(program, GL_GEOMETRY_SHADER,
                     expand_shader(files, variant.name + ".geom", variant));
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        Log log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        const std::string hooks = fmt::format("{}", fmt::join(variant.hook_files(), " and "));
        throw Error(hooks.empty() ? variant.name + ".vert and .frag" : hooks,
                    std::string(trim(log.data())));
    }
}

void Program::use() const {
    glUseProgram(program_.name());
}

void Program::set(std::string_view uniform, float value) {
    glUniform1f(location(uniform), value);
}

void Program::set(std::string_view uniform, vec2 value) {
    glUniform2f(location(uniform), value.x, value.y);
}

void Program::set(std::string_view uniform, vec3 value) {
    glUniform3f(location(uniform), value.x, value.y, value.z);
}

void Program::set(std::string_view uniform, glm::vec4 value) {
    glUniform4f(location(uniform), value.x, value.y, value.z, value.w);
}

void Program::set(std::string_view uniform, Colour value) {
    set(uniform, to_vector(value));
}

void Program::set(std::string_view uniform, const glm::mat3& value) {
    glUniformMatrix3fv(location(uniform), 1, GL_FALSE, &value[0][0]);
}

void Program::set(std::string_view uniform, const mat4& value) {
    glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0][0]);
}

void Program::set(std::string_view uniform, std::span<const mat4> values) {
    BENDAY_ASSERT(!values.empty());
    glUniformMatrix4fv(location(uniform), static_cast<GLsizei>(values.size()), GL_FALSE,
                       &values.front()[0][0]);
}

void Program::set(std::string_view uniform, std::span<const glm::vec4> values) {
    BENDAY_ASSERT(!values.empty());
    glUniform4fv(location(uniform), static_cast<GLsizei>(values.size()), &values.front()[0]);
}

void Program::set(const Constant& constant) {
    const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    setters.at(constant.components - 1)(location(constant.uniform), 1, constant.value.data());
}

void Program::set(const Shader& shader) {
    for (const auto& named : shader.values) {
        std::visit([&](const auto& value) { this->set(named.first, value); }, named.second);
    }
}

void Program::set_texture(std::string_view sampler, int unit, GLuint texture, GLenum kind) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(kind, texture);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(location(sampler), unit);
}

GLint Program::location(std::string_view uniform) {
    auto found = locations_.find(uniform);
    if (found == locations_.end()) {
        const std::string name(uniform);
        found = locations_.emplace(name, glGetUniformLocation(program_.name(), name.c_str())).first;
    }
    return found->second;
}

} // namespace benday
