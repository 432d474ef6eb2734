#include "benday/assets/model.hpp"

#include "benday/assets/internal/model_contents.hpp"
#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

vec3 between(vec3 from, vec3 to, float share) {
    return glm::mix(from, to, share);
}

glm::quat between(glm::quat from, glm::quat to, float share) {
    return glm::normalize(glm::slerp(from, to, share));
}

/// There must be a key.
template <typename Value>
Value value_at(const Keys<Value>& keys, float seconds) {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Keys<Value>::value_type::first);
    if (next == keys.begin() || next == keys.end()) {
        return (next == keys.begin() ? keys.front() : keys.back()).second;
    }
    const auto& [start, value] = *std::prev(next);
    return between(value, next->second, (seconds - start) / (next->first - start));
}

mat4 transform_at(const Track& track, float seconds) {
    return glm::translate(mat4{1}, value_at(track.places, seconds)) *
           glm::mat4_cast(value_at(track.turns, seconds)) *
           glm::scale(mat4{1}, value_at(track.scales, seconds));
}

/// In the model's space. A vertex that no joint pulls goes with the skin's own node.
ModelPiece skinned(const ModelPiece& skin, std::span<const mat4> nodes, const mat4& own) {
    std::vector<mat4> pulls(skin.mesh.vertices.size(), mat4{0});
    for (const Joint& joint : skin.joints) {
        const mat4 pull = nodes[joint.node] * joint.from_mesh;
        for (const auto& [vertex, weight] : joint.weights) {
            pulls[vertex] += pull * weight;
        }
    }
    ModelPiece posed{.mesh = skin.mesh, .texture = skin.texture, .occlusion = skin.occlusion};
    for (std::size_t index = 0; index < pulls.size(); ++index) {
        const float weight = pulls[index][3][3];
        const mat4 pull = weight > 0 ? pulls[index] / weight : own;
        Vertex& vertex = posed.mesh.vertices[index];
        vertex.position = transform_point(pull, vertex.position);
        vertex.normal = glm::normalize(glm::mat3{pull} * vertex.normal);
    }
    return posed;
}

std::vector<ModelPart> posed(std::span<const ModelNode> nodes, std::span<const Track> tracks,
                             float seconds) {
    std::vector<mat4> transforms;
    for (const ModelNode& node : nodes) {
        transforms.push_back(node.rest);
    }
    for (const Track& track : tracks) {
        transforms[track.node] = transform_at(track, seconds);
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (const std::optional<std::size_t> parent = nodes[index].parent) {
            transforms[index] = transforms[*parent] * transforms[index];
        }
    }

    std::vector<ModelPart> parts;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const auto add = [&](std::vector<ModelPart> more, const mat4& transform) {
            for (ModelPart& part : more) {
                part.name = nodes[index].name;
                part.transform = transform;
                parts.push_back(std::move(part));
            }
        };
        // Animators hide a node by scaling it to nothing.
        if (glm::determinant(transforms[index]) != 0) {
            add(nodes[index].rigid, transforms[index]);
        }
        std::vector<ModelPiece> skins;
        skins.reserve(nodes[index].skins.size());
        for (const ModelPiece& skin : nodes[index].skins) {
            skins.push_back(skinned(skin, transforms, transforms[index]));
        }
        add(to_parts(std::move(skins)), mat4{1});
    }
    return parts;
}

} // namespace

Model::Model(const std::filesystem::path& file)
    : contents_(std::make_shared<const Contents>(read_model(file))) {}

std::vector<ModelPart> Model::parts() const {
    return posed(contents_->nodes, {}, 0);
}

std::vector<ModelPart> Model::parts(std::size_t clip, float seconds) const {
    const float length = contents_->clips.at(clip).seconds;
    const float moment = length > 0 && seconds != length ? glm::mod(seconds, length) : length;
    return posed(contents_->nodes, contents_->tracks.at(clip), moment);
}

const std::vector<Model::Clip>& Model::clips() const {
    return contents_->clips;
}

std::size_t Model::find_clip(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const Clip& clip : clips()) {
        names.push_back(clip.name);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (lower_case(names[index]) == lower_case(name)) {
            return index;
        }
    }
    const int number = parse_int(name).value_or(0);
    if (number >= 1 && number <= std::ssize(names)) {
        return number - 1;
    }
    const std::string known = names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
    throw Error(files().front().string(),
                fmt::format("there is no clip {}; it has {}", excerpt(name), known));
}

int Model::triangles() const {
    return contents_->triangles;
}

const std::vector<std::string>& Model::notes() const {
    return contents_->notes;
}

const std::vector<std::filesystem::path>& Model::files() const {
    return contents_->files;
}

void Model::Contents::note(const std::string& sentence) {
    if (std::ranges::find(notes, sentence) == notes.end()) {
        notes.push_back(sentence);
    }
}

std::vector<ModelPart> to_parts(std::vector<ModelPiece> pieces) {
    std::vector<vec3> positions;
    Indices solid;
    Bounds bounds;
    bool is_two_sided = false;
    for (const ModelPiece& piece : pieces) {
        // The hull of a leaf that is cut out of a square would be that square.
        if (!piece.texture || piece.texture->cutoff == 0) {
            for (const std::uint32_t index : piece.mesh.indices) {
                solid.push_back(index + static_cast<std::uint32_t>(positions.size()));
            }
        }
        for (const Vertex& vertex : piece.mesh.vertices) {
            positions.push_back(vertex.position);
            bounds.take_in(vertex.position);
        }
        is_two_sided = is_two_sided || piece.mesh.is_two_sided;
    }

    std::vector<ModelPart> parts;
    for (ModelPiece& piece : pieces) {
        piece.mesh.bounds = bounds;
        if (parts.empty()) {
            piece.mesh.hull = hull_of(positions, solid);
            piece.mesh.is_two_sided = is_two_sided;
        }
        parts.push_back({.mesh = std::make_shared<const Mesh>(std::move(piece.mesh)),
                         .texture = piece.texture,
                         .occlusion = piece.occlusion});
    }
    return parts;
}

Colour from_linear(vec3 light) {
    return to_colour(glm::convertLinearToSRGB(light));
}

vec3 to_linear(Colour colour) {
    return glm::convertSRGBToLinear(vec3{colour.red, colour.green, colour.blue} / 255.0f);
}

} // namespace benday
