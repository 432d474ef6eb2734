#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The job's twists, and the modes that add to its rules. Each is a file in this folder.
benday::VariantList<State> variants();

} // namespace oddjobs::wobble_league
