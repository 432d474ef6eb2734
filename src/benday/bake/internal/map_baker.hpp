#pragma once

#include "benday/bake/internal/gatherer.hpp"

namespace benday {

/// As `bake`. Surfaces, if there are any, are those of the order's only mesh.
std::vector<Image> bake_maps(const BakeOrder& order, const PartSurfaces* surfaces,
                             BakeWatch& watch);

/// Smooths what was gathered, row by row over the atlas, and dilates it to fill each chart. Nothing
/// passes from one chart to another.
Image filter_and_dilate(const Atlas& atlas, std::vector<Gathered> texels);

} // namespace benday
