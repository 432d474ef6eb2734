#pragma once

#include "oddjobs/art/modelling.hpp"

/// What stands on the film lot and in its sets. Each stands on the origin.
namespace oddjobs::wobble_league::studio {

using art::MeshBuilder;
using art::Random;

void add_lamp(MeshBuilder& mesh, Random& random);
void add_cactus(MeshBuilder& mesh, Random& random);
void add_rocket(MeshBuilder& mesh, Random& random);
void add_crater(MeshBuilder& mesh, Random& random);

/// These stand behind the origin, which is their door. Set 0 is a desert, and set 1 the moon.
void add_hut(MeshBuilder& mesh, int set);
void add_room(MeshBuilder& mesh, int set, Random& random);

} // namespace oddjobs::wobble_league::studio
