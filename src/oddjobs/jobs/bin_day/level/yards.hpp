#pragma once

#include "oddjobs/jobs/bin_day/level/level.hpp"

namespace oddjobs::bin_day {

/// Half the width of a yard's gate, in metres. A sofa is longer than the whole of it.
constexpr float gate_half_width = 1;

/// Adds a yard beside the route for each sofa, and one for a prize. It returns
/// their spots, of which there are fewer if the route has too few straight streets.
std::vector<Spot> lay_yards(Level& level, std::span<const Leg> route, int sofas,
                            benday::Random& random);

std::vector<Footprint> hedges_of(const Yard& yard);

/// Plants the yards' hedges in the level's town, and clears their streets of parked cars.
void plant_hedges(Level& level);

/// Null if the place is in none.
const Yard* yard_at(const Level& level, vec2 place);

/// The middle of a yard's road side.
vec2 gate_of(const Yard& yard);

} // namespace oddjobs::bin_day
