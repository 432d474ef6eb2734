#pragma once

#include "oddjobs/art/modelling.hpp"

/// What the toy city is made of. Each stands on the origin.
namespace oddjobs::wobble_league::toys {

using art::MeshBuilder;
using art::Random;

void add_tower(MeshBuilder& mesh, Random& random);
void add_house(MeshBuilder& mesh, Random& random);
void add_trees(MeshBuilder& mesh, Random& random);
void add_car(MeshBuilder& mesh, Random& random);
void add_bricks(MeshBuilder& mesh, Random& random);
void add_mast(MeshBuilder& mesh, Random& random);
void add_big_wheel(MeshBuilder& mesh, Random& random);

} // namespace oddjobs::wobble_league::toys
