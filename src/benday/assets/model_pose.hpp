#pragma once

#include "benday/geometry/placement.hpp"

#include <glm/gtc/quaternion.hpp>

namespace benday {

/// Where one of a model's nodes is within its parent.
struct NodePose {
    glm::dvec3 translation{}; ///< In doubles, which hold survey coordinates.
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};
    std::vector<float> weights; ///< One for each morph target of its mesh.
    bool is_hidden = false;     ///< It hides the nodes within it too.

    glm::dmat4 matrix() const;

    /// Without any shear that the matrix has.
    static NodePose from_matrix(const glm::dmat4& matrix);
};

/// One moment of a model, as a plain value. `Model` makes poses and turns them into parts.
struct ModelPose {
    std::vector<NodePose> nodes;
};

/// `from` at share 0, and `to` at share 1. Both must be poses of one model.
ModelPose mix(const ModelPose& from, const ModelPose& to, float share);

/// What a clip does past its end.
enum class PlayMode { looped, once };

} // namespace benday
