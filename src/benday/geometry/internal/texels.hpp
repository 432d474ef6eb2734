#pragma once

#include "benday/geometry/atlas.hpp"

namespace benday {

/// Those that the mesh touches, row by row. Every triangle touches at least one.
std::vector<Texel> texels_of(const Atlas& atlas);

} // namespace benday
