#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// About 6 m tall and 4 m wide, with its crown above people's heads. No two branch alike.
void add_street_tree(MeshBuilder& mesh, const Style& style, Random& random);

/// A cheaper one, for behind a fence.
void add_garden_tree(MeshBuilder& mesh, const Style& style, Random& random);

/// A blossom tree whose limbs fork so many times.
void add_blossom_tree(MeshBuilder& mesh, const Foliage& leaves, int forks, Random& random);

} // namespace oddjobs::art::city
