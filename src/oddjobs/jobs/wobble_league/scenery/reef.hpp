#pragma once

#include "oddjobs/art/modelling.hpp"

/// What the aquarium has on show. Each stands on the origin.
namespace oddjobs::wobble_league::reef {

using art::MeshBuilder;
using art::Random;

void add_coral(MeshBuilder& mesh, Random& random);
void add_kelp(MeshBuilder& mesh, Random& random);
void add_rocks(MeshBuilder& mesh, Random& random);
void add_starfish(MeshBuilder& mesh, Random& random);
void add_clam(MeshBuilder& mesh, Random& random);
void add_treasure(MeshBuilder& mesh, Random& random);
void add_anchor(MeshBuilder& mesh, Random& random);
void add_column_tank(MeshBuilder& mesh, Random& random);
void add_lighthouse(MeshBuilder& mesh, Random& random);
void add_penguins(MeshBuilder& mesh, Random& random);

/// Eight metres of wall along x, with a window onto fish.
void add_window_wall(MeshBuilder& mesh, Random& random);

/// One metre in radius, about its middle.
void add_pufferfish(MeshBuilder& mesh);

} // namespace oddjobs::wobble_league::reef
