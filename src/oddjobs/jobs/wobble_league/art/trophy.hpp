#pragma once

#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

namespace oddjobs::wobble_league {

/// One of `cup_names`, in the metal of a trophy. It stands on the origin, about 1.1 m tall.
/// `Trophy::none` gives it in plain grey.
void add_trophy(art::MeshBuilder& mesh, int cup, Trophy trophy);

} // namespace oddjobs::wobble_league
