#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

enum class Barrier {
    pickets,
    hedge,
    low_wall,
    railings,
    hoarding,
    wattle,
    dry_stone,
    rails,
    palisade
};

/// A stretch along x, from `start` to `end`. It is under 0.8 m thick.
void add_barrier(MeshBuilder& mesh, Barrier barrier, float start, float end);

/// A closed gate between two posts, about `x`.
void add_gate(MeshBuilder& mesh, float x, float width, Colour colour);

} // namespace oddjobs::art
