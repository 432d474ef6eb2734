#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The velocity of a leap out of the truck's way, if they see the need.
std::optional<vec2> dodge(const State& state, const Customer& customer);

/// Whether the truck has just struck them. A slow one only nudges.
bool is_hit(const State& state, const Customer& customer);

/// Sends them flying, and fines the crew what it can pay.
void run_over(State& state, Customer& customer);

/// One tick of bouncing, until they pick themselves up.
void tumble(const State& state, Customer& customer);

} // namespace oddjobs::sundae_drive
