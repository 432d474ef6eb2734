#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

enum class Hairstyle { crop, bun, bunches, curls, bob, ponytail, spikes, quiff };

constexpr int hairstyle_count = 8;

/// About the middle of the head.
void add_hairstyle(MeshBuilder& mesh, Hairstyle style, Colour colour);

} // namespace oddjobs::art
