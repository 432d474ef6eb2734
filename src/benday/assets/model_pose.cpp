#include "benday/assets/model_pose.hpp"

#include "benday/core/assert.hpp"

namespace benday {

glm::dmat4 NodePose::matrix() const {
    glm::dmat4 result = glm::mat4_cast(glm::normalize(glm::dquat{rotation}));
    for (int axis = 0; axis < 3; ++axis) {
        result[axis] *= scale[axis];
    }
    result[3] = glm::dvec4{translation, 1};
    return result;
}

NodePose NodePose::from_matrix(const glm::dmat4& matrix) {
    NodePose pose{.translation = matrix[3]};
    glm::dmat3 axes{matrix};
    const double volume = glm::determinant(axes);
    for (int axis = 0; axis < 3; ++axis) {
        const double length = glm::length(axes[axis]) * (volume < 0 ? -1 : 1);
        pose.scale[axis] = static_cast<float>(length);
        axes[axis] /= length;
    }
    if (volume != 0) {
        pose.rotation = glm::normalize(glm::quat_cast(axes));
    }
    return pose;
}

ModelPose mix(const ModelPose& from, const ModelPose& to, float share) {
    BENDAY_ASSERT(from.nodes.size() == to.nodes.size());
    ModelPose mixed = from;
    for (std::size_t index = 0; index < mixed.nodes.size(); ++index) {
        NodePose& node = mixed.nodes[index];
        const NodePose& goal = to.nodes[index];
        BENDAY_ASSERT(goal.weights.size() >= node.weights.size());
        // Written so that what is the same in both stays exactly so.
        node.translation += (goal.translation - node.translation) * double{share};
        node.scale += (goal.scale - node.scale) * share;
        if (node.rotation != goal.rotation) {
            node.rotation = glm::normalize(glm::slerp(node.rotation, goal.rotation, share));
        }
        for (std::size_t target = 0; target < node.weights.size(); ++target) {
            node.weights[target] += (goal.weights[target] - node.weights[target]) * share;
        }
        node.is_hidden = share < 0.5f ? node.is_hidden : goal.is_hidden;
    }
    return mixed;
}

} // namespace benday
