#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// The save holds the latest night from its first round until it is over. It then enters the
/// records, where only what people have done counts.
void keep_night(Save& save, const PartyNight& night);

} // namespace oddjobs
