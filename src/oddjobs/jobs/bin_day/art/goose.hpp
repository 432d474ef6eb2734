#pragma once

#include "oddjobs/jobs/bin_day/art/pest_pose.hpp"

namespace oddjobs::art {

/// A goose's parts, each about its own joint.
struct Goose {
    MeshRef body;
    MeshRef neck;
    MeshRef head;
    MeshRef jaw;
    MeshRef wing; ///< The left one, spread along +x.
    MeshRef leg;
};

Goose make_goose();

/// `style` gives every part its flash and silhouette.
void add_goose(Scene& scene, const Goose& goose, const PestPose& pose, const Thing& style);

} // namespace oddjobs::art
