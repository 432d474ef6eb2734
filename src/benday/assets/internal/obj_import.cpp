#include "benday/assets/internal/assimp_import.hpp"
#include "benday/assets/model.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace benday {
namespace {

bool has_keyword(std::string_view line, char keyword) {
    return line.size() > 1 && line[0] == keyword && (line[1] == ' ' || line[1] == '\t');
}

/// Takes the keyword and three numbers off a vertex's line, and leaves its colour.
glm::dvec3 take_position(std::string_view& line) {
    glm::dvec3 position{};
    line.remove_prefix(1);
    for (int axis = 0; axis < 3; ++axis) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t+"), line.size()));
        const auto read = std::from_chars(line.data(), line.data() + line.size(), position[axis]);
        line.remove_prefix(read.ptr - line.data());
    }
    return position;
}

/// Whether a colour follows the vertex's position.
bool has_colour(std::string_view line) {
    take_position(line);
    return split(line).size() >= 3;
}

/// Assimp reads into floats, which would round survey coordinates to a good part of a metre. And
/// where only some vertices have a colour, it gives those colours to the first ones.
std::string with_vertices_mended(std::span<const Line> lines, glm::dvec3 offset,
                                 bool wants_colours) {
    std::string mended;
    for (const Line& line : lines) {
        std::string_view rest = line.text;
        if (has_keyword(rest, 'v')) {
            const glm::dvec3 near = take_position(rest) - offset;
            mended += fmt::format("v {:.9f} {:.9f} {:.9f}", near.x, near.y, near.z);
            rest = wants_colours && !has_colour(line.text) ? " 1 1 1" : rest;
        }
        mended += rest;
        mended += '\n';
    }
    return mended;
}

/// Up to two numbers after an option such as `-s`.
aiVector2D option_of(std::span<const std::string_view> words, std::string_view option,
                     aiVector2D numbers) {
    const auto after =
        static_cast<std::size_t>(std::ranges::find(words, option) - words.begin()) + 1;
    for (unsigned axis = 0; axis < 2 && after + axis + 1 < words.size(); ++axis) {
        const std::string_view word = words[after + axis];
        if (std::from_chars(word.data(), word.data() + word.size(),
                            axis == 0 ? numbers.x : numbers.y)
                .ec != std::errc{}) {
            break;
        }
    }
    return numbers;
}

} // namespace

void read_mtl_mappings(std::string_view text, AssimpInput& input) {
    const std::map<std::string, aiTextureType> kinds{{"map_kd", aiTextureType_DIFFUSE},
                                                     {"map_ke", aiTextureType_EMISSIVE},
                                                     {"map_d", aiTextureType_OPACITY}};
    std::string material;
    for (const Line& line : content_lines(text)) {
        const std::vector<std::string_view> words = split(line.text);
        const std::string keyword = lower_case(words.front());
        if (keyword == "newmtl") {
            material = trim(line.text.substr(keyword.size()));
        } else if (kinds.contains(keyword)) {
            TextureMapping& mapping = input.mappings[{material, kinds.at(keyword)}];
            aiUVTransform& transform = mapping.transform.emplace();
            transform.mTranslation = option_of(words, "-o", {0, 0});
            transform.mScaling = option_of(words, "-s", {1, 1});
            const Wrap wrap =
                line.text.find("-clamp on") == std::string_view::npos ? Wrap::repeat : Wrap::clamp;
            mapping.wrap = {wrap, wrap};
        }
    }
}

void import_obj(ModelSource& source, std::string bytes) {
    const std::string_view text = without_byte_order_mark(bytes);
    AssimpInput input{.is_from_blender = text.starts_with("# Blender")};
    const std::vector<Line> lines = content_lines(text);
    std::size_t faces = 0;
    std::size_t vertices = 0;
    std::size_t coloured = 0;
    for (const Line& line : lines) {
        faces += has_keyword(line.text, 'f') ? 1 : 0;
        if (std::string_view rest = line.text; has_keyword(rest, 'v')) {
            coloured += has_colour(rest) ? 1 : 0;
            if (++vertices == 1) {
                const glm::dvec3 first = take_position(rest);
                input.offset =
                    glm::length(first) > survey_metres ? glm::round(first) : glm::dvec3{};
            }
        }
    }
    if (faces > most_model_triangles) {
        refuse_triangles();
    }
    const bool needs_mending =
        input.offset != glm::dvec3{} || (coloured > 0 && coloured < vertices);
    input.bytes =
        needs_mending ? with_vertices_mended(lines, input.offset, coloured > 0) : std::move(bytes);
    import_with_assimp(source, std::move(input));
}

} // namespace benday
