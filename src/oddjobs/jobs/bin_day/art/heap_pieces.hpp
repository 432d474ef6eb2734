#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// Adds a bag, a carton, a tyre or some other rubbish, under a metre wide, about the origin.
void add_heap_piece(MeshBuilder& mesh, Random& random);

} // namespace oddjobs::art
