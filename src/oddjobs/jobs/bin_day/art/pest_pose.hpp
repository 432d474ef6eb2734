#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

struct PestPose {
    vec3 at{};
    float yaw = 0;
    float metres_walked = 0;
    float rear_up = 0; ///< From 0 to 1, before a bite or at a bin.
    float tumble = 0;  ///< Degrees head over heels, when whacked.
    float seconds = 0;
};

} // namespace oddjobs::art
