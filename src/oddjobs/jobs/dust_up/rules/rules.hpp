#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

#include <span>

namespace oddjobs::dust_up {

constexpr benday::Button jump_button = benday::Button::use;
constexpr benday::Button work_button = benday::Button::attack;

/// Plays one tick, with an input for each alien. Does nothing once a side has won.
void step(State& state, std::span<const benday::Input> inputs);

} // namespace oddjobs::dust_up
