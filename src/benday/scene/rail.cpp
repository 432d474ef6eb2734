#include "benday/scene/rail.hpp"

#include <cmath>

namespace benday {

Camera Rail::at(float progress) const {
    const auto between = [&](vec3 from, vec3 to) {
        return glm::mix(from, to, progress);
    };
    const vec3 middle = between(first_control, second_control);
    const vec3 early = between(between(start.eye, first_control), middle);
    const vec3 late = between(middle, between(second_control, end.eye));

    Camera camera = end;
    camera.eye = between(early, late);
    camera.target = between(start.target, end.target);
    camera.field_of_view = std::lerp(start.field_of_view, end.field_of_view, progress);
    return camera;
}

} // namespace benday
