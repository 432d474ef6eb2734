#pragma once

#include "benday/scene/camera.hpp"

namespace oddjobs {

/// A camera's move from its usual place to one near a subject.
struct CloseUp {
    float distance = 16;
    float pitch = 30; ///< Degrees above the horizon.
    float turn = 0;   ///< Degrees round from the usual camera's side.

    benday::Camera of(benday::vec3 subject, benday::Camera usual) const {
        const benday::Orbit orbit{.target = subject,
                                  .distance = distance,
                                  .pitch = pitch,
                                  .yaw =
                                      benday::Orbit::through(usual.eye, usual.target).yaw + turn};
        usual.eye = orbit.eye();
        usual.target = subject;
        usual.nearest = std::min(usual.nearest, distance / 10);
        return usual;
    }
};

} // namespace oddjobs
