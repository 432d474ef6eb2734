#include "benday/render/internal/shader_source.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"
#include "benday/render/internal/gl.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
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

/// The file that an `#include` names. Empty for a hook that the variant does not have.
std::string included_file(std::string_view name, const ShaderVariant& variant) {
    if (name == "FRAGMENT_HOOK") {
        return variant.fragment_hook;
    }
    return name == "VERTEX_HOOK" ? variant.vertex_hook : std::string(name);
}

void append_file(const ShaderFiles& files, const std::string& file, const ShaderVariant& variant,
                 ShaderSource& source) {
    source.files.push_back(file);
    const int first_line = static_cast<int>(source.files.size()) * lines_per_file;
    source.text += fmt::format("#line {}\n", first_line + 1);

    std::istringstream lines(files.at(file));
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        const std::vector<std::string_view> words = split(line, " \t\r\"");
        if (words.size() != 2 || words[0] != "#include") {
            source.text += with_constant(line, variant.constants) + "\n";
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
            append_file(files, included, variant, source);
        }
        source.text += fmt::format("#line {}\n", first_line + number + 1);
    }
}

void collect_keywords(const std::string& text, std::set<std::string>& keywords) {
    for (const std::string_view line : split(text, "\r\n")) {
        const std::vector<std::string_view> words = split(line);
        if (words.size() > 2 && words[0] == "#pragma" && words[1] == "keywords") {
            for (const std::string_view keyword : std::span(words).subspan(2)) {
                keywords.emplace(keyword);
            }
        }
    }
}

} // namespace

ShaderFiles read_shader_files(const std::filesystem::path& folder) {
    constexpr std::array<std::string_view, 4> endings{".glsl", ".vert", ".geom", ".frag"};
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

std::vector<ShaderVariant> all_variants(const ShaderFiles& files) {
    constexpr std::string_view ending = ".vert";
    std::vector<ShaderVariant> variants;
    for (const auto& [file, text] : files) {
        if (!file.ends_with(ending)) {
            continue;
        }
        const std::string name = file.substr(0, file.size() - ending.size());
        std::set<std::string> keywords;
        collect_keywords(text, keywords);
        collect_keywords(files.at(name + ".frag"), keywords);

        // Each keyword doubles the list: all so far without it, and all so far with it.
        std::vector<ShaderVariant> family{{.name = name}};
        for (const std::string& keyword : keywords) {
            for (ShaderVariant variant : std::vector(family)) {
                variant.keywords.push_back(keyword);
                family.push_back(variant);
            }
        }
        variants.insert(variants.end(), family.begin(), family.end());
    }
    return variants;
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
                           const ShaderVariant& variant) {
    if (!files.contains(file)) {
        throw Error(file, "there is no such shader file");
    }
    for (const std::string& hook : variant.hook_files()) {
        if (!files.contains(hook)) {
            throw Error(hook, "there is no such shader file");
        }
    }
    ShaderSource source{.text = "#version 330 core\n"};
    for (const std::string& keyword : variant.keywords) {
        source.text += fmt::format("#define {}\n", keyword);
    }
    source.text += variant.fragment_hook.empty() ? "" : "#define HAS_FRAGMENT_HOOK\n";
    source.text += variant.vertex_hook.empty() ? "" : "#define HAS_VERTEX_HOOK\n";
    append_file(files, file, variant, source);
    return source;
}

} // namespace benday
