#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A saloon, an estate, a van, a pickup or a taxi, 4.2 m long and 1.9 m wide about the origin.
void add_car(MeshBuilder& mesh, Random& random);

} // namespace oddjobs::art
