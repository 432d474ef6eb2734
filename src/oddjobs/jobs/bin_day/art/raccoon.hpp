#pragma once

#include "oddjobs/jobs/bin_day/art/pest_pose.hpp"

namespace oddjobs::art {

/// A raccoon's parts, each about its own joint.
struct Raccoon {
    MeshRef body;
    MeshRef head;
    MeshRef tail;
    MeshRef leg;
};

Raccoon make_raccoon();

/// `style` gives every part its flash and silhouette.
void add_raccoon(Scene& scene, const Raccoon& raccoon, const PestPose& pose, const Thing& style);

} // namespace oddjobs::art
