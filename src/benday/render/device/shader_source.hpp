#pragma once

#include "benday/render/device/capabilities.hpp"
#include "benday/render/renderer.hpp"

#include <array>
#include <compare>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

/// The files of the shaders/ folder.
ShaderFiles built_in_shaders();

/// The value of a uniform that seldom changes, and so may be compiled in.
struct Constant {
    std::string_view uniform;
    int components = 1;
    std::array<float, 4> value{};

    auto operator<=>(const Constant&) const = default;
};

/// NAME.vert and NAME.frag, with each keyword defined.
struct ShaderVariant {
    std::string name;
    std::vector<std::string> keywords;
    /// The user's file that `#include FRAGMENT_HOOK` stands for. It defines HAS_FRAGMENT_HOOK.
    std::string fragment_hook;
    std::string vertex_hook; ///< The same for VERTEX_HOOK and HAS_VERTEX_HOOK.
    std::vector<Constant> constants;

    /// The names of the hooks' files, for those that it has.
    std::vector<std::string> hook_files() const;

    void add_if(bool wanted, const char* keyword);

    /// Gives a uniform a value that may be compiled in. The name must outlive the variant.
    void specialise(std::string_view uniform, float value);
    void specialise(std::string_view uniform, vec2 value);
    void specialise(std::string_view uniform, vec3 value);
    void specialise(std::string_view uniform, Colour value);

    auto operator<=>(const ShaderVariant&) const = default;
};

/// GLSL ES allows a uniform no default. There, one that has a default gets a second uniform of this
/// name, which says whether the first has been given a value.
std::string given_flag_of(std::string_view uniform);

/// One stage, ready for the driver.
struct ShaderSource {
    std::string text;
    std::vector<std::string> files; ///< By the numbers in the text's #line directives.

    /// Rewrites a driver's log so that it names files and lines in them.
    std::string explain(const std::string& log) const;
};

/// Pastes in each `#include "file"`, once, and turns the variant's specialised uniforms into
/// constants. Throws `Error` for a file that is not there.
ShaderSource expand_shader(const ShaderFiles& files, const std::string& file,
                           const ShaderVariant& variant, Dialect dialect);

} // namespace benday
