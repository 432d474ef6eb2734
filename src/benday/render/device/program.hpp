#pragma once

#include "benday/geometry/placement.hpp"
#include "benday/render/device/handle.hpp"
#include "benday/render/device/shader_source.hpp"

#include <glm/mat3x3.hpp>

#include <optional>
#include <span>

namespace benday {

/// The uniform blocks that shaders may declare, as `View`, `Joints` and `Lights`.
enum class UniformBlock { view, joints, lights };

/// A compiled shader variant. `set` applies to the program in use, and ignores a uniform that this
/// variant does not have, or has with another type.
class Program {
public:
    /// Throws an `Error` that names the file and line of a mistake.
    Program(const ShaderFiles& files, const ShaderVariant& variant, Dialect dialect);

    void set(std::string_view uniform, float value) const;
    void set(std::string_view uniform, vec2 value) const;
    void set(std::string_view uniform, vec3 value) const;
    void set(std::string_view uniform, glm::vec4 value) const;
    void set(std::string_view uniform, Colour value) const;
    void set(std::string_view uniform, const glm::mat3& value) const;
    void set(std::string_view uniform, const mat4& value) const;
    void set(std::string_view uniform, std::span<const glm::vec4> values) const;

    void set(const Constant& constant) const;

    /// All of its values.
    void set(const Shader& shader) const;

    /// Each sampler has a texture unit of its own, so no two textures can clash.
    std::optional<int> unit_of(std::string_view sampler) const;

    /// Tells the samplers their units, the first time. The program must be in use.
    void assign_units();

    const Handle& handle() const {
        return handle_;
    }

private:
    struct Uniform {
        int location = -1;
        unsigned type = 0;
        std::optional<int> unit; ///< Only a sampler has one.
    };

    void find_uniforms();

    /// -1, which OpenGL ignores, if there is no such uniform of that type.
    int location(std::string_view uniform, unsigned type) const;

    Handle handle_{HandleKind::program};
    std::map<std::string, Uniform, std::less<>> uniforms_;
    bool has_units_ = false;
};

} // namespace benday
