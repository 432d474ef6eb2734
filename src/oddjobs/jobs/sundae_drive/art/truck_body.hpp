#pragma once

#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"

namespace oddjobs::art {

/// The measurements that the ice-cream truck's moving parts share with its body.
namespace coachwork {

constexpr float width = 2.36f;
constexpr float flank = width / 2;
constexpr float tail = -2.6f;
constexpr float waist = 1.5f;
constexpr float eaves = 2.75f;
constexpr float roof = 3;
constexpr float axle = 1.7f;

constexpr float hatch_back = -1.36f;
constexpr float hatch_front = 0.86f;
constexpr float hatch_middle = (hatch_back + hatch_front) / 2;
constexpr float hatch_length = hatch_front - hatch_back;

constexpr vec2 tail_lamp{0.88f, 1.26f};

} // namespace coachwork

/// All of the ice-cream truck that is fixed to its springs.
MeshRef make_truck_body(const Livery& livery);

} // namespace oddjobs::art
