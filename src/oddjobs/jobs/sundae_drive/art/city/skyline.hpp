#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/sketch.hpp"

namespace oddjobs::art::city {

/// Rings of towers and hills with a mountain in the north, to be seen from the origin, which is
/// level with the horizon. They lie within a metre of it, and pale into `haze` at their feet.
/// Nearer rings come later in the list.
std::vector<MeshRef> make_skyline(Colour haze, Random& random);

} // namespace oddjobs::art::city
