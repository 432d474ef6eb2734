#include "benday/geometry/skin.hpp"

#include "benday/core/assert.hpp"
#include "benday/geometry/internal/cofactors.hpp"

#include <algorithm>

namespace benday {
namespace {

/// It stays square to its surface. It keeps its length, since that of a hull's push is its mitre.
vec3 skinned_direction(const mat4& pull, vec3 direction) {
    const vec3 pulled = cofactors_of(glm::mat3{pull}) * direction;
    const float length = glm::length(pulled);
    return length > 0 ? pulled * (glm::length(direction) / length) : direction;
}

/// Whether every vertex has an influence in each set, and none names a joint past the last.
bool influences_fit(const Mesh& mesh, std::size_t joints) {
    const auto fits = [&](const Influence& influence) {
        return std::ranges::max(influence.joints) < joints;
    };
    return std::ranges::all_of(mesh.influences, [&](const std::vector<Influence>& set) {
        return set.size() >= mesh.vertices.size() && std::ranges::all_of(set, fits);
    });
}

} // namespace

mat4 pull_on(const Mesh& mesh, std::size_t vertex, std::span<const mat4> joints) {
    mat4 pull{0};
    for (const std::vector<Influence>& set : mesh.influences) {
        const Influence& influence = set[vertex];
        for (std::size_t slot = 0; slot < influence.joints.size(); ++slot) {
            pull += joints[influence.joints[slot]] * influence.weights[slot];
        }
    }
    return pull;
}

Mesh skinned(Mesh mesh, std::span<const mat4> joints) {
    BENDAY_ASSERT(!mesh.influences.empty());
    BENDAY_ASSERT(influences_fit(mesh, joints.size()));
    BENDAY_ASSERT(mesh.hull.vertices.empty() || mesh.hull.vertices.size() >= mesh.vertices.size());
    mesh.bounds = {};
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        const mat4 pull = pull_on(mesh, index, joints);
        Vertex& vertex = mesh.vertices[index];
        vertex.position = transform_point(pull, vertex.position);
        vertex.normal = skinned_direction(pull, vertex.normal);
        mesh.bounds.take_in(vertex.position);
        if (!mesh.hull.vertices.empty()) {
            HullVertex& outer = mesh.hull.vertices[index];
            outer = {vertex.position, skinned_direction(pull, outer.push)};
        }
    }
    mesh.influences.clear();
    return mesh;
}

} // namespace benday
