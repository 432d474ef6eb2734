#pragma once

#include "oddjobs/art/people.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Someone who lives in that place.
inline art::Outfit local_outfit(Place place, benday::Random& random) {
    return place == Place::village ? art::villager_outfit(random) : art::passer_by_outfit(random);
}

} // namespace oddjobs::bin_day
