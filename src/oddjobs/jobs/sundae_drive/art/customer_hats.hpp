#pragma once

#include "oddjobs/jobs/sundae_drive/art/customer_looks.hpp"

namespace oddjobs::art {

/// The party hat if they have one, or else their own.
Hat hat_of(const CustomerLooks& looks);

/// Whether a hat hides the top of the head.
bool covers_the_crown(Hat hat);

/// Hair and hat, about the middle of the head.
void add_hair_and_hat(MeshBuilder& mesh, const CustomerLooks& looks, Seen seen);

/// Two loops and a knot that face +z, 2 m wide about the origin.
void add_ribbon_bow(MeshBuilder& mesh, const Placement& placement, Colour colour, Seen seen);

} // namespace oddjobs::art
