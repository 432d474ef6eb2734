#pragma once

#include "oddjobs/art/modelling.hpp"

/// What lies about the junkyard. Each stands on the origin.
namespace oddjobs::wobble_league::scrap {

using art::MeshBuilder;
using art::Random;

void add_tyres(MeshBuilder& mesh, Random& random);
void add_crushed_cars(MeshBuilder& mesh, Random& random);
void add_white_goods(MeshBuilder& mesh, Random& random);
void add_pipes(MeshBuilder& mesh, Random& random);
void add_bath(MeshBuilder& mesh, Random& random);
void add_litter(MeshBuilder& mesh, Random& random);
void add_mound(MeshBuilder& mesh, Random& random);
void add_crane(MeshBuilder& mesh, Random& random);
void add_caravan(MeshBuilder& mesh, Random& random);

/// A springy stack, one metre in radius, about its middle.
void add_tractor_tyres(MeshBuilder& mesh);

/// Six metres of corrugated sheets, along x.
void add_fence(MeshBuilder& mesh, Random& random);

} // namespace oddjobs::wobble_league::scrap
