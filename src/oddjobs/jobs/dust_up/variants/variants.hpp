#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The job's twists, and the modes that add to its rules. Each is a file in this folder.
benday::VariantList<State> variants();

} // namespace oddjobs::dust_up
