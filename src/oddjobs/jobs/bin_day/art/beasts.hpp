#pragma once

#include "oddjobs/jobs/bin_day/art/pest_pose.hpp"

namespace oddjobs::art {

/// A sheep's parts, each about its own joint. It is 1.4 m long.
struct Sheep {
    MeshRef body;
    MeshRef head;
    MeshRef leg;
};

/// A ram is dark, and has curled horns.
Sheep make_sheep(bool is_ram);
/// With `rear_up` it lowers its head and paws the ground.
void add_sheep(Scene& scene, const Sheep& sheep, const PestPose& pose, const Thing& style);

/// A greedy bird, 3 m from wing tip to wing tip.
struct Gull {
    MeshRef body;
    MeshRef wing;
};

/// The village has crows.
Gull make_gull(bool is_crow);
/// `at` is its feet. `rear_up` runs from 0, perched, to 1, flapping.
void add_gull(Scene& scene, const Gull& gull, const PestPose& pose, const Thing& style);

} // namespace oddjobs::art
