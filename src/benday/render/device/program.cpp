#include "benday/render/device/program.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/render/device/gpu_texture.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <array>
#include <utility>

namespace benday {
namespace {

constexpr std::array<GLenum, 4> vector_types{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};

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

void bind_blocks(GLuint program) {
    constexpr std::array names{"View", "Joints", "Lights"};
    for (GLuint block = 0; block < names.size(); ++block) {
        const GLuint index = glGetUniformBlockIndex(program, names.at(block));
        if (index != GL_INVALID_INDEX) {
            glUniformBlockBinding(program, index, block);
        }
    }
}

bool is_sampler(GLenum type) {
    return type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_SHADOW || type == GL_SAMPLER_CUBE ||
           type == GL_UNSIGNED_INT_SAMPLER_2D;
}

} // namespace

Program::Program(const ShaderFiles& files, const ShaderVariant& variant, Dialect dialect) {
    const GLuint program = handle_.name();
    attach_stage(program, GL_VERTEX_SHADER,
                 expand_shader(files, variant.name + ".vert", variant, dialect));
    attach_stage(program, GL_FRAGMENT_SHADER,
                 expand_shader(files, variant.name + ".frag", variant, dialect));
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
    bind_blocks(program);
    find_uniforms();
}

void Program::find_uniforms() {
    GLint count = 0;
    glGetProgramiv(handle_.name(), GL_ACTIVE_UNIFORMS, &count);
    int units = 0;
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 256> name{};
        GLint elements = 0;
        Uniform uniform;
        glGetActiveUniform(handle_.name(), index, name.size(), nullptr, &elements, &uniform.type,
                           name.data());
        if (is_sampler(uniform.type) && units < scratch_texture_unit) {
            uniform.unit = units++;
        }
        // An array is listed as "NAME[0]", and answers to "NAME" and to each "NAME[N]".
        std::string known_as = name.data();
        const bool is_array = known_as.ends_with("[0]");
        known_as.resize(known_as.size() - (is_array ? 3 : 0));
        uniform.location = glGetUniformLocation(handle_.name(), known_as.c_str());
        uniforms_[known_as] = uniform;
        for (int element = 0; is_array && uniform.location >= 0 && element < elements; ++element) {
            const std::string indexed = fmt::format("{}[{}]", known_as, element);
            uniforms_[indexed] = {glGetUniformLocation(handle_.name(), indexed.c_str()),
                                  uniform.type};
        }
    }
}

void Program::set(std::string_view uniform, float value) const {
    glUniform1f(location(uniform, GL_FLOAT), value);
    glUniform1f(location(uniform, GL_BOOL), value);
}

void Program::set(std::string_view uniform, vec2 value) const {
    glUniform2f(location(uniform, GL_FLOAT_VEC2), value.x, value.y);
}

void Program::set(std::string_view uniform, vec3 value) const {
    glUniform3f(location(uniform, GL_FLOAT_VEC3), value.x, value.y, value.z);
}

void Program::set(std::string_view uniform, glm::vec4 value) const {
    glUniform4f(location(uniform, GL_FLOAT_VEC4), value.x, value.y, value.z, value.w);
}

void Program::set(std::string_view uniform, Colour value) const {
    set(uniform, to_vector(value));
}

void Program::set(std::string_view uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(location(uniform, GL_FLOAT_MAT3), 1, GL_FALSE, &value[0][0]);
}

void Program::set(std::string_view uniform, const mat4& value) const {
    glUniformMatrix4fv(location(uniform, GL_FLOAT_MAT4), 1, GL_FALSE, &value[0][0]);
}

void Program::set(std::string_view uniform, std::span<const glm::vec4> values) const {
    BENDAY_ASSERT(!values.empty());
    glUniform4fv(location(uniform, GL_FLOAT_VEC4), static_cast<GLsizei>(values.size()),
                 &values.front()[0]);
}

void Program::set(const Constant& constant) const {
    const std::array setters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    const int kind = constant.components - 1;
    setters.at(kind)(location(constant.uniform, vector_types.at(kind)), 1, constant.value.data());
}

void Program::set(const Shader& shader) const {
    for (const auto& named : shader.values) {
        std::visit([&](const auto& value) { this->set(named.first, value); }, named.second);
        if (location(named.first, vector_types.at(named.second.index())) >= 0) {
            set(given_flag_of(named.first), 1.0f);
        }
    }
}

std::optional<int> Program::unit_of(std::string_view sampler) const {
    const auto found = uniforms_.find(sampler);
    return found == uniforms_.end() ? std::nullopt : found->second.unit;
}

void Program::assign_units() {
    if (std::exchange(has_units_, true)) {
        return;
    }
    for (const auto& [name, uniform] : uniforms_) {
        if (uniform.unit) {
            glUniform1i(uniform.location, *uniform.unit);
        }
    }
}

int Program::location(std::string_view uniform, unsigned type) const {
    const auto found = uniforms_.find(uniform);
    return found != uniforms_.end() && found->second.type == type ? found->second.location : -1;
}

} // namespace benday
