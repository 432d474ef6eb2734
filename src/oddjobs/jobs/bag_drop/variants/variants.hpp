#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The job's twists, and the modes that add to its rules. Each is a file in this folder.
benday::VariantList<State> variants();

} // namespace oddjobs::bag_drop
