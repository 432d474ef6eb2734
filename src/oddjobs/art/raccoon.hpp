#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A raccoon's parts, each about its own joint.
struct Raccoon {
    MeshRef body;
    MeshRef head;
    MeshRef tail;
    MeshRef leg;
};

Raccoon make_raccoon();

struct RaccoonPose {
    vec3 at{};
    float yaw = 0;
    float metres_walked = 0;
    float rear_up = 0; ///< From 0 to 1, before a bite or at a bin.
    float tumble = 0;  ///< Degrees head over heels, when whacked.
    float seconds = 0;
};

/// `style` gives every part its flash and silhouette.
void add_raccoon(Scene& scene, const Raccoon& raccoon, const RaccoonPose& pose, const Thing& style);

} // namespace oddjobs::art
