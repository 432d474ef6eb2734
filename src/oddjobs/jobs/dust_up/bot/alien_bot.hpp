#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// Plays either side. It knows what the map on every player's screen shows. The state must outlive
/// it.
std::unique_ptr<benday::Bot> make_alien_bot(const State& state, std::string_view seed, int seat,
                                            benday::Skill skill);

} // namespace oddjobs::dust_up
