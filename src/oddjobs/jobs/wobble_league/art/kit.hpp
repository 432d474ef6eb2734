#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::wobble_league {

// The sports' equipment. Each is about its own middle.

/// One metre in radius.
art::MeshRef make_ball(art::Colour skin, art::Colour patches);
art::MeshRef make_paint_bomb(art::Colour colour);
art::MeshRef make_potato();
art::MeshRef make_crown();

/// A flat band between two radii, in stripes of two colours. It runs round from straight ahead,
/// over that share of a circle to either side.
void add_band(art::MeshBuilder& mesh, art::vec2 radii, float height,
              std::array<art::Colour, 2> stripes, float share = 1);

} // namespace oddjobs::wobble_league
