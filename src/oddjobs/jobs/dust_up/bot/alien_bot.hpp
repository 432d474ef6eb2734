#pragma once

#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// Plays either side. It knows what a player's screen and map show. The state must outlive it.
std::unique_ptr<benday::Bot> make_alien_bot(const State& state, std::string_view seed, int seat,
                                            benday::Skill skill, const Habits& habits = {});

} // namespace oddjobs::dust_up
