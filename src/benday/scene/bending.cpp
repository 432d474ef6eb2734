#include "benday/scene/bending.hpp"

#include <glm/gtc/quaternion.hpp>

namespace benday {

std::shared_ptr<const Bend> bend_along(std::span<const vec3> points, float spacing, vec2 facing) {
    constexpr vec3 up{0, 1, 0};
    Bend bend{.spacing = spacing};
    glm::quat turn = glm::angleAxis(glm::radians(yaw_toward(facing)), up);
    for (std::size_t joint = 0; joint < points.size(); ++joint) {
        const vec3 before = points[joint == 0 ? 0 : joint - 1];
        const vec3 after = points[std::min(joint + 1, points.size() - 1)];
        turn = glm::quat(turn * up, glm::normalize(after - before + up * 1e-4f)) * turn;
        bend.joints.push_back(Placement{.at = points[joint]}.matrix() * glm::mat4_cast(turn));
    }
    return std::make_shared<const Bend>(std::move(bend));
}

} // namespace benday
