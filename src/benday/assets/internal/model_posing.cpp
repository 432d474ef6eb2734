#include "benday/assets/internal/model_contents.hpp"
#include "benday/core/assert.hpp"
#include "benday/geometry/internal/cofactors.hpp"

#include <algorithm>

namespace benday {
namespace {

/// A skin's joints for one piece. `to_own` leads from the model's space to that of the skin's node.
Skin skin_in_pose(const ModelPiece& piece, const ModelSkin& skin,
                  std::span<const glm::dmat4> transforms, const glm::dmat4& to_own) {
    Skin posed;
    posed.joints.reserve(piece.joints.size());
    for (const auto& [in_skin, bounds] : piece.joints) {
        const mat4& joint = posed.joints.emplace_back(
            in_skin < 0 ? glm::dmat4{1}
                        : to_own * transforms[skin.nodes[in_skin]] * skin.inverse_binds[in_skin]);
        const Bounds moved = transform_bounds(joint, bounds);
        posed.bounds.take_in(moved.low);
        posed.bounds.take_in(moved.high);
    }
    return posed;
}

/// glTF places a skinned mesh by its joints alone. Its node only decides which way its faces turn.
/// Returns the transform that the skin is to be drawn with.
glm::dmat4 put_on_skin(ModelPart& part, const ModelPiece& piece, const ModelSkin& skin,
                       std::span<const glm::dmat4> transforms, glm::dmat4 own) {
    const bool is_usable =
        std::isnormal(glm::determinant(own)) && glm::length(glm::dvec3{own[3]}) < survey_metres;
    own = is_usable ? own : glm::dmat4{1};

    Skin posed = skin_in_pose(piece, skin, transforms, glm::inverse(own));
    if (posed.joints.size() > Skin::most_joints ||
        part.mesh->influences.size() > Skin::most_influence_sets) {
        part.mesh = std::make_shared<const Mesh>(skinned(*part.mesh, posed.joints));
    } else {
        part.skin = std::make_shared<const Skin>(std::move(posed));
    }
    return own;
}

/// A node that is scaled flat gets a little thickness, since normals need an inverse. Empty for one
/// that is scaled to a line or to nothing, which is how animators hide it.
std::optional<glm::dmat4> drawable(const glm::dmat4& transform) {
    constexpr double thickness = 1e-4;
    const glm::dmat3 axes{transform};
    const glm::dmat3 cofactors = cofactors_of(axes);
    const double area =
        glm::length(cofactors[0]) + glm::length(cofactors[1]) + glm::length(cofactors[2]);
    if (!std::isnormal(area)) {
        return std::nullopt;
    }
    const double size = std::sqrt(area);
    if (std::abs(glm::determinant(axes)) > thickness * thickness * area * size) {
        return transform;
    }
    glm::dmat4 thickened{axes + cofactors * (thickness / size)};
    thickened[3] = transform[3];
    return thickened;
}

void visit_parts_of(const Model::Contents& contents, int index, std::span<const float> weights,
                    std::span<const glm::dmat4> transforms,
                    const std::function<void(ModelPart, PartPlace)>& visit) {
    const ModelNode& node = contents.nodes[index];
    const ModelMesh& mesh = contents.meshes[node.mesh];
    const bool is_at_rest = std::ranges::equal(weights, contents.rest.nodes[index].weights);
    for (std::size_t number = 0; number < mesh.pieces.size(); ++number) {
        const ModelPiece& piece = mesh.pieces[number];
        ModelPart part = piece.part;
        part.name = node.name;
        part.mesh = is_at_rest ? node.rest_meshes[number] : morphed(piece, weights);
        glm::dmat4 placed = transforms[index];
        if (node.skin >= 0 && !piece.joints.empty()) {
            placed = put_on_skin(part, piece, contents.skins[node.skin], transforms, placed);
        }
        for (std::size_t instance = 0; instance < node.instances.size(); ++instance) {
            if (const std::optional<glm::dmat4> whole =
                    drawable(placed * node.instances[instance])) {
                ModelPart copy = part;
                copy.transform = glm::translate(*whole, glm::dvec3{mesh.pivot});
                visit(std::move(copy), {index, instance, &piece});
            }
        }
    }
}

} // namespace

glm::dmat4 local_transform(const Model::Contents& contents, const ModelPose& pose, int node) {
    BENDAY_ASSERT(pose.nodes.size() == contents.nodes.size());
    const NodePose& now = pose.nodes[node];
    const NodePose& rest = contents.rest.nodes[node];
    const std::optional<glm::dmat4>& written = contents.nodes[node].matrix;
    const bool is_at_rest = now.translation == rest.translation && now.rotation == rest.rotation &&
                            now.scale == rest.scale;
    const glm::dmat4 local = written && is_at_rest ? *written : now.matrix();
    return contents.nodes[node].parent < 0 ? contents.root * local : local;
}

std::vector<bool> shown_nodes(const Model::Contents& contents, const ModelPose& pose) {
    BENDAY_ASSERT(pose.nodes.size() == contents.nodes.size());
    std::vector<bool> is_hidden(contents.nodes.size());
    std::vector<bool> is_shown(contents.nodes.size());
    for (const int index : contents.parents_first) {
        const ModelNode& node = contents.nodes[index];
        is_hidden[index] =
            pose.nodes[index].is_hidden || (node.parent >= 0 && is_hidden[node.parent]);
        is_shown[index] = node.is_in_scene && !is_hidden[index];
    }
    return is_shown;
}

void for_each_part(const Model::Contents& contents, const ModelPose& pose,
                   const std::function<void(ModelPart, PartPlace)>& visit) {
    std::vector<glm::dmat4> transforms(contents.nodes.size());
    for (const int index : contents.parents_first) {
        const int parent = contents.nodes[index].parent;
        const glm::dmat4 local = local_transform(contents, pose, index);
        transforms[index] = parent < 0 ? local : transforms[parent] * local;
    }
    const std::vector<bool> is_shown = shown_nodes(contents, pose);
    for (const int index : contents.parents_first) {
        if (is_shown[index] && contents.nodes[index].mesh >= 0) {
            visit_parts_of(contents, index, pose.nodes[index].weights, transforms, visit);
        }
    }
}

MeshRef morphed(const ModelPiece& piece, std::span<const float> weights) {
    const std::size_t count = std::min(weights.size(), piece.targets.size());
    std::vector<std::size_t> moving;
    for (std::size_t target = 0; target < count; ++target) {
        if (weights[target] != 0 && !piece.targets[target].empty()) {
            moving.push_back(target);
        }
    }
    if (moving.empty()) {
        return piece.part.mesh;
    }
    Mesh mesh = *piece.part.mesh;
    for (const std::size_t target : moving) {
        for (const MorphShift& shift : piece.targets[target]) {
            mesh.vertices[shift.vertex].position += shift.position * weights[target];
            mesh.vertices[shift.vertex].normal += shift.normal * weights[target];
        }
    }
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        Vertex& vertex = mesh.vertices[index];
        const bool has_normal = !piece.is_flat && glm::length(vertex.normal) > 0;
        vertex.normal = has_normal ? glm::normalize(vertex.normal) : vec3{};
        mesh.bounds.take_in(vertex.position);
        if (!mesh.hull.vertices.empty()) {
            mesh.hull.vertices[index].position = vertex.position;
        }
    }
    fill_in_normals(mesh);
    return std::make_shared<const Mesh>(std::move(mesh));
}

void fill_in_normals(Mesh& mesh) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t number) -> Vertex& {
            return mesh.vertices[mesh.indices[first + number]];
        };
        const glm::dvec3 area = glm::cross(glm::dvec3{corner(1).position - corner(0).position},
                                           glm::dvec3{corner(2).position - corner(0).position});
        for (Vertex* vertex : {&corner(0), &corner(1), &corner(2)}) {
            if (vertex->normal == vec3{}) {
                vertex->normal = glm::length(area) > 0 ? vec3{glm::normalize(area)} : vec3{0, 1, 0};
            }
        }
    }
}

} // namespace benday
