#pragma once

#include "oddjobs/jobs/sundae_drive/art/customer_looks.hpp"

namespace oddjobs::art {

/// The body and what is worn on it, about the hips. It is a ball, so that it stays round as it
/// swells. If `is_stuffed`, a shirt has ridden up over the navel.
void add_clothed_torso(MeshBuilder& mesh, const CustomerLooks& looks, bool is_stuffed);

/// The same in few triangles, with stubs for arms.
void add_far_torso(MeshBuilder& mesh, const CustomerLooks& looks);

/// Whether an accessory is held in the left hand.
bool is_carried(Accessory accessory);

/// What is held in the left hand, about the hand.
void add_carried(MeshBuilder& mesh, const CustomerLooks& looks, Seen seen);

} // namespace oddjobs::art
