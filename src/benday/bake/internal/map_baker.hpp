#pragma once

#include "benday/bake/internal/gatherer.hpp"

namespace benday {

/// As `bake`. Surfaces, if there are any, are those of the order's only mesh.
std::vector<Image> bake_maps(const BakeOrder& order, const PartSurfaces* surfaces,
                             BakeWatch& watch);

} // namespace benday
