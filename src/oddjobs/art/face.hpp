#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

enum class Eyes { open, crossed };

/// A bare head about its middle, with eyes, a nose and a mouth.
void add_face(MeshBuilder& mesh, Colour skin, Eyes eyes);

} // namespace oddjobs::art
