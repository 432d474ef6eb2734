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

/// A film camera on its tripod, which looks along +x.
void add_camera(MeshBuilder& mesh, Random& random);

} // namespace oddjobs::wobble_league::studio
