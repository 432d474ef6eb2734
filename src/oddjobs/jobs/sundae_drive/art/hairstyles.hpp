#pragma once

#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

namespace oddjobs::art {

enum class Hairstyle { crop, bun, bunches, curls, bob, ponytail, spikes, quiff };

constexpr int hairstyle_count = 8;

/// A head and its hair have as many sides, so that neither cuts through the other.
constexpr int head_sides = 12;

/// About the middle of the head. Under a hat, it leaves out all that the hat would cover.
void add_hairstyle(MeshBuilder& mesh, Hairstyle style, Colour colour, bool is_under_hat);

/// What stands out from a far head, whose hair is otherwise only painted on.
void add_far_hairstyle(MeshBuilder& mesh, Hairstyle style, Colour colour);

} // namespace oddjobs::art
