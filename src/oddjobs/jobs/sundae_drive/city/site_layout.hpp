#pragma once

#include "oddjobs/jobs/sundae_drive/city/surveyor.hpp"

namespace oddjobs::sundae_drive {

/// Gives the block its site's open ground, its props, and places for its crowd and for a party. The
/// block must have a pitch.
void lay_out_site(Surveyor& surveyor, Site site);

/// Where a school's ball waits, in front of its goal.
vec2 penalty_spot(const Footprint& goal);

} // namespace oddjobs::sundae_drive
