#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// Tells the person in that seat what a button would do where they stand. Working and jumping are
/// taught only until they have won a few things.
void draw_prompt(const benday::Frame& frame, const State& state, int seat, const Sight& sight);

} // namespace oddjobs::dust_up
