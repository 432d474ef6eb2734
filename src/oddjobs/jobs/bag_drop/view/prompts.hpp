#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/easel.hpp"

namespace oddjobs::bag_drop {

/// One line about `centre`, which says what the gate under a person's cursor does, or what to do
/// next.
void draw_prompt(const benday::Frame& frame, const State& state, vec2 centre);

/// Numbers the bags that went wrong, and says how.
void draw_failure(const benday::Frame& frame, const State& state, const Easel& easel);

} // namespace oddjobs::bag_drop
