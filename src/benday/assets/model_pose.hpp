#pragma once

#include "benday/geometry/placement.hpp"

#include <glm/gtc/quaternion.hpp>

namespace benday {

/// A node's transform, relative to its parent.
struct NodePose {
    glm::dvec3 translation{}; ///< In doubles, which hold survey coordinates.
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};
    std::vector<float> weights; ///< One for each morph target of its mesh.
    bool is_hidden = false;     ///< Hides the node and all its descendants.

    glm::dmat4 matrix() const;

    /// Decomposes a matrix. Any shear is lost.
    static NodePose from_matrix(const glm::dmat4& matrix);
};

/// A pose of all of a model's nodes, as a plain value. `Model` makes poses and turns them into
/// parts.
struct ModelPose {
    std::vector<NodePose> nodes;
};

/// Blends two poses of the same model: `from` at share 0, and `to` at share 1.
ModelPose mix(const ModelPose& from, const ModelPose& to, float share);

/// What a clip does past its end.
enum class PlayMode { looped, once };

} // namespace benday
