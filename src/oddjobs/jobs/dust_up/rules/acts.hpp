#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

constexpr benday::Button jump_button = benday::Button::use;
constexpr benday::Button work_button = benday::Button::attack;
constexpr benday::Button dodge_button = benday::Button::dash;
constexpr benday::Button grab_button = benday::Button::special;
constexpr benday::Button trap_button = benday::Button::next; ///< `prev` does as well.

/// Notes the presses, each of which is remembered until it can be acted on.
void hear_buttons(Alien& alien, benday::Buttons held, const Tuning& tuning);

/// Carries on with what the alien is doing, and then starts what it wishes, if it is free to.
void act(State& state, int seat, const benday::Controls& controls);

} // namespace oddjobs::dust_up
