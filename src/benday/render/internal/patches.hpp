#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/mesh.hpp"

namespace benday {

/// Squares that cover all that filtering can show of an image, with x and y from 0 to 1 across it.
/// Null if it is so small or so full that one quad is cheaper.
MeshRef patches_of(const Image& image);

} // namespace benday
