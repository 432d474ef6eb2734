#pragma once

#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// Puts a state behind the kit's interface. The options must make that very state again.
std::unique_ptr<benday::Game> make_shift(benday::Options options, State state);

} // namespace oddjobs::bag_drop
