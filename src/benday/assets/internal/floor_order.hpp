#pragma once

#include "benday/geometry/mesh.hpp"

namespace benday {

/// Moves the level triangles to the front, from the lowest up. The renderer draws a mesh from its
/// end, so it then skips the pixels of each floor that lie under another. Triangles in one plane
/// keep their order, which decides the one that shows.
void put_floors_first(Mesh& mesh);

} // namespace benday
