#pragma once

#include "oddjobs/jobs/sundae_drive/city/surveyor.hpp"

namespace oddjobs::sundae_drive {

/// A depot with its bay, a landmark, and a pitch with clear pavements.
void lay_out_stops(Surveyor& surveyor);

/// Keeps the alleys free, and gives them dustbins and jumps.
void lay_out_alleys(Surveyor& surveyor);

/// Fills what is left with street furniture, houses and towers.
void lay_out_streets(Surveyor& surveyor, const benday::EndlessRoads& roads);

/// Marks the lane and the pavement in front of a shop that fills the freezer.
void add_depot_bay(Surveyor& surveyor, const Footprint& shop);

} // namespace oddjobs::sundae_drive
