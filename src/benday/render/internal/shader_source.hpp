#pragma once

#include <compare>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

/// Shader text by file name.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// The files of the shaders/ folder.
ShaderFiles built_in_shaders();

/// NAME.vert, NAME.frag and any NAME.geom, with each keyword defined.
struct ShaderVariant {
    std::string name;
    std::vector<std::string> keywords;

    void add_if(bool wanted, const char* keyword);

    auto operator<=>(const ShaderVariant&) const = default;
};

/// Every program in the files, with every combination of the keywords that its two stages declare
/// by `#pragma keywords A B`.
std::vector<ShaderVariant> all_variants(const ShaderFiles& files);

/// One stage, ready for the driver.
struct ShaderSource {
    std::string text;
    std::vector<std::string> files; ///< By the numbers in the text's #line directives.

    /// Rewrites a driver's log so that it names files and lines in them.
    std::string explain(const std::string& log) const;
};

/// Pastes in each `#include "file"`, once. Throws `Error` for a file that is not there.
ShaderSource expand_shader(const ShaderFiles& files, const std::string& file,
                           const std::vector<std::string>& keywords);

} // namespace benday
