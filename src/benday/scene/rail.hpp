#pragma once

#include "benday/scene/camera.hpp"

namespace benday {

/// A camera move from one view to another, along a cubic Bézier curve.
struct Rail {
    Camera start;
    vec3 first_control{};
    vec3 second_control{};
    Camera end;

    /// `progress` runs from 0 to 1. The target and the field of view are interpolated linearly.
    Camera at(float progress) const;
};

} // namespace benday
