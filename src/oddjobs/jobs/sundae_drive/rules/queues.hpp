#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// No more than so many wait at one van.
constexpr int longest_queue = 7;

/// One tick of walking up to a van or waiting there. It gives the velocity that they would like.
vec2 call_at_van(State& state, Customer& customer);

/// Sends someone off to the truck or to the rival, if either has stopped within earshot and has
/// room in its queue. Returns whether they have set off.
bool answer_call(State& state, Customer& customer);

/// Whether they can hear the truck, or are right beside it.
bool hears_truck(const State& state, const Customer& customer);

} // namespace oddjobs::sundae_drive
