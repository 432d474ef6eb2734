#pragma once

#include "oddjobs/jobs/bin_day/rules/events.hpp"

namespace oddjobs::bin_day {

/// The name of a happening's recipe in data/sounds.
const char* cue_for(Happening what);

} // namespace oddjobs::bin_day
