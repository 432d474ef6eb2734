#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

// Bin Day has an `art::Gull` too, and the two must not share their symbols.
inline namespace seaside {

/// A thieving gull in flight, about the middle of its body. Its wings span 1.8 m.
struct Gull {
    MeshRef body;
    std::array<MeshRef, 2> wings; ///< The right and the left, about the shoulder.
};

Gull make_gull();

/// The wings beat once with each whole number of `flap`, and are level at 0.
void add_gull(Scene& scene, const Gull& gull, const Placement& placement, float flap);

} // namespace seaside

/// 1.8 m by 3.6 m, with a lantern. Its waterline is at y = 0, and one person can stand on its floor
/// at y = 0.1.
MeshRef make_rowing_boat(Random& random);

/// A football about its middle, 1.1 m in radius.
MeshRef make_giant_ball();

} // namespace oddjobs::art
