#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The job's twists, and the modes that add to its rules. Each is a file in this folder.
benday::VariantList<State> variants();

} // namespace oddjobs::bin_day
