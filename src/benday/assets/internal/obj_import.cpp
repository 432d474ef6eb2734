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

/// Assimp reads into floats, which would round survey coordinates to a good part of a metre.
void move_to_origin(AssimpInput& input, std::span<const Line> lines) {
    std::string moved;
    for (const Line& line : lines) {
        std::string_view rest = line.text;
        if (has_keyword(rest, 'v')) {
            const glm::vec3 near = take_position(rest) - input.offset;
            moved += fmt::format("v {:.6f} {:.6f} {:.6f}", near.x, near.y, near.z);
        }
        moved += rest;
        moved += '\n';
    }
    input.bytes = std::move(moved);
}

} // namespace

void import_obj(ModelSource& source, std::string bytes) {
    AssimpInput input{.bytes = std::move(bytes)};
    const std::string_view text = without_byte_order_mark(input.bytes);
    input.is_linear = text.starts_with("# Blender");
    const std::vector<Line> lines = content_lines(text);
    const auto is_face = [](const Line& line) {
        return has_keyword(line.text, 'f');
    };
    if (std::ranges::count_if(lines, is_face) > most_model_triangles) {
        refuse_triangles();
    }
    const auto first =
        std::ranges::find_if(lines, [](const Line& line) { return has_keyword(line.text, 'v'); });
    if (first != lines.end()) {
        std::string_view line = first->text;
        if (const glm::dvec3 position = take_position(line);
            glm::length(position) > survey_metres) {
            input.offset = glm::round(position);
            move_to_origin(input, lines);
        }
    }
    import_with_assimp(source, std::move(input));
}

} // namespace benday
