#pragma once

#include "oddjobs/art/people.hpp"

namespace oddjobs::art {

/// What the outfit has over its jacket, about the hips.
void add_trimming(MeshBuilder& mesh, const Outfit& outfit);

} // namespace oddjobs::art
