#pragma once

#include "oddjobs/jobs/sundae_drive/art/customer_looks.hpp"

namespace oddjobs::art {

/// What a customer's face shows.
enum class Mood { calm, eager, cross, delighted };

constexpr int mood_count = 4;

/// A bare head about its middle, with ears, a nose, and any glasses or whiskers.
void add_customer_head(MeshBuilder& mesh, const CustomerLooks& looks);

/// The eyes, brows, cheeks and mouth that lie on that head.
void add_expression(MeshBuilder& mesh, const CustomerLooks& looks, Mood mood);

/// The same for somebody who has been knocked over.
void add_dazed_expression(MeshBuilder& mesh, const CustomerLooks& looks);

/// A head with its face in few triangles, for the distance.
void add_far_head(MeshBuilder& mesh, const CustomerLooks& looks);

} // namespace oddjobs::art
