#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// The bin lorry's parts. It is 7 m long and 2.6 m wide.
struct Lorry {
    MeshRef cab;  ///< With the chassis, the water tanks and the buckets.
    MeshRef body; ///< With the hopper.
    MeshRef wheel;
    MeshRef beacon;
    MeshRef way_lever;
    MeshRef brake_lever;
};

Lorry make_lorry();

struct LorryPose {
    vec3 at{}; ///< On the ground under its middle.
    float yaw = 0;
    float metres_driven = 0;
    float steer = 0; ///< Degrees; positive is to the left.
    float pitch = 0;
    float roll = 0;
    float gulp = 0;        ///< From 0 to 1: how far the body bulges as it swallows.
    float way_lever = 0;   ///< From -1, back, to 1, forward.
    float brake_lever = 0; ///< From 0, off, to 1, pulled.
    float seconds = 0;
};

/// From the lorry's own axes to the world's, for whatever rides on its springs.
mat4 chassis_of(const LorryPose& pose);

void add_lorry(Scene& scene, const Lorry& lorry, const LorryPose& pose);

} // namespace oddjobs::art
