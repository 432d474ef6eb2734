#include "benday/render/device/shader_source.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <sstream>

namespace benday {
namespace {

/// Drivers disagree on how they print a #line directive's file number, and some leave it out, so
/// the file's number travels in the line number.
constexpr int lines_per_file = 10'000;

/// A line that declares one of the constants as a uniform, rewritten. Any other stays as it is.
std::string with_constant(const std::string& line, std::span<const Constant> constants) {
    const std::vector<std::string_view> words = split(line, " \t\r;");
    if (words.size() < 3 || words[0] != "uniform") {
        return line;
    }
    const auto found = std::ranges::find(constants, words[2], &Constant::uniform);
    if (found == constants.end()) {
        return line;
    }
    const auto [x, y, z, w] = found->value;
    return fmt::format("const {0} {1} = {0}(vec4({2:.9e}, {3:.9e}, {4:.9e}, {5:.9e}));", words[1],
                       words[2], x, y, z, w);
}

/// A line that declares a uniform with a default, rewritten for GLSL ES. It takes two lines then,
/// so `next_line` is the number of the one after it. Any other line stays as it is.
std::string without_default(const std::string& line, int next_line) {
    static const std::regex declaration(R"(\s*uniform\s+([\w\s]*\w)\s+(\w+)\s*=([^;]+);(.*)\r?)");
    std::smatch parts;
    if (!trim(line).starts_with("uniform") || !std::regex_match(line, parts, declaration)) {
        return line;
    }
    const std::string type = parts.str(1);
    // The macro does not expand inside itself, where its name still means the uniform.
    return fmt::format("uniform {0} {1}; uniform bool {2}; {4}\n"
                       "#define {1} ({2} ? {1} : {5}({3}))\n#line {6}",
                       type, parts.str(2), given_flag_of(parts.str(2)), parts.str(3), parts.str(4),
                       split(type).back(), next_line);
}

std::string_view preamble_of(Dialect dialect) {
    return dialect == Dialect::desktop ? "#version 330 core\n"
                                       : "#version 300 es\n"
                                         "precision highp float;\n"
                                         "precision highp int;\n"
                                         "precision highp sampler2D;\n"
                                         "precision highp sampler2DShadow;\n"
                                         "precision highp samplerCube;\n"
                                         "precision highp usampler2D;\n";
}

/// The file that an `#include` names. Empty for a hook that the variant does not have.
std::string included_file(std::string_view name, const ShaderVariant& variant) {
    if (name == "FRAGMENT_HOOK") {
        return variant.fragment_hook;
    }
    return name == "VERTEX_HOOK" ? variant.vertex_hook : std::string(name);
}

void append_file(const ShaderFiles& files, const std::string& file, const ShaderVariant& variant,
                 Dialect dialect, ShaderSource& source) {
    source.files.push_back(file);
    const int first_line = static_cast<int>(source.files.size()) * lines_per_file;
    source.text += fmt::format("#line {}\n", first_line + 1);

    std::istringstream lines(files.at(file));
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        const std::vector<std::string_view> words = split(line, " \t\r\"");
        if (words.size() != 2 || words[0] != "#include") {
            line = with_constant(line, variant.constants);
            source.text +=
                dialect == Dialect::es ? without_default(line, first_line + number + 1) : line;
            source.text += "\n";
            continue;
        }
        const std::string included = included_file(words[1], variant);
        if (included.empty()) {
            source.text += "\n";
            continue;
        }
        if (!files.contains(included)) {
            throw Error(file, number, fmt::format("there is no shader file {}", excerpt(included)));
        }
        if (std::ranges::find(source.files, included) == source.files.end()) {
            append_file(files, included, variant, dialect, source);
        }
        source.text += fmt::format("#line {}\n", first_line + number + 1);
    }
}

} // namespace

ShaderFiles read_shader_files(const std::filesystem::path& folder) {
    constexpr std::array<std::string_view, 3> endings{".glsl", ".vert", ".frag"};
    std::error_code problem;
    ShaderFiles files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, problem)) {
        if (find_name(endings, entry.path().extension().string())) {
            files[entry.path().filename().string()] = read_text(entry.path(), megabyte);
        }
    }
    if (problem) {
        throw Error(folder.string(), problem.message());
    }
    return files;
}

std::vector<std::string> ShaderVariant::hook_files() const {
    std::vector<std::string> names{vertex_hook, fragment_hook};
    std::erase(names, "");
    return names;
}

void ShaderVariant::add_if(bool wanted, const char* keyword) {
    if (wanted) {
        keywords.emplace_back(keyword);
    }
}

void ShaderVariant::specialise(std::string_view uniform, float value) {
    constants.push_back({uniform, 1, {value}});
}

void ShaderVariant::specialise(std::string_view uniform, vec2 value) {
    constants.push_back({uniform, 2, {value.x, value.y}});
}

void ShaderVariant::specialise(std::string_view uniform, vec3 value) {
    constants.push_back({uniform, 3, {value.x, value.y, value.z}});
}

void ShaderVariant::specialise(std::string_view uniform, Colour value) {
    const glm::vec4 shares = to_vector(value);
    constants.push_back({uniform, 4, {shares.r, shares.g, shares.b, shares.a}});
}

std::string given_flag_of(std::string_view uniform) {
    return fmt::format("given_{}", uniform);
}

std::string ShaderSource::explain(const std::string& log) const {
    std::string explained;
    for (const std::string_view line : split(log, "\n")) {
        // Mesa writes "0:12(5): ...", NVIDIA "0(12) : ..." and AMD "ERROR: 0:12: ...".
        std::string place;
        for (const std::string_view word : split(line, ":() ")) {
            const int number = parse_int(word).value_or(0);
            const int file = number / lines_per_file - 1;
            if (file >= 0 && file < std::ssize(files)) {
                place = fmt::format("{}:{}: ", files[file], number % lines_per_file);
                break;
            }
        }
        const std::size_t colon = place.empty() ? std::string_view::npos : line.find(": ");
        const std::string_view cause =
            colon == std::string_view::npos ? line : line.substr(colon + 2);
        explained += fmt::format("{}{}{}", explained.empty() ? "" : "\n", place, cause);
    }
    return explained;
}

ShaderSource expand_shader(const ShaderFiles& files, const std::string& file,
                           const ShaderVariant& variant, Dialect dialect) {
    if (!files.contains(file)) {
        throw Error(file, "there is no such shader file");
    }
    for (const std::string& hook : variant.hook_files()) {
        if (!files.contains(hook)) {
            throw Error(hook, "there is no such shader file");
        }
    }
    ShaderSource source{.text = std::string(preamble_of(dialect))};
    for (const std::string& keyword : variant.keywords) {
        source.text += fmt::format("#define {}\n", keyword);
    }
    source.text += variant.fragment_hook.empty() ? "" : "#define HAS_FRAGMENT_HOOK\n";
    source.text += variant.vertex_hook.empty() ? "" : "#define HAS_VERTEX_HOOK\n";
    append_file(files, file, variant, dialect, source);
    return source;
}

} // namespace benday
