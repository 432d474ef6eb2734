#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/verge.hpp"

namespace oddjobs::sundae_drive {

/// Where a house has its door, in its model's x.
float door_x(const Lot& house);

/// Closes the street's edge between two distances along a verge: a fence wherever there is no shop,
/// depot, door or way through, and trees behind it wherever there is no building.
void add_frontage(art::city::Sketch& sketch, const Block& block, const Verge& verge, vec2 along,
                  const art::city::Style& style, benday::Random& random);

/// The same along an alley's side or a site's border. It leaves out what lies within bounds.
void add_straight_fence(art::city::Sketch& sketch, const Block& block, vec2 from, vec2 to,
                        const art::city::Style& style, benday::Random& random);

} // namespace oddjobs::sundae_drive
