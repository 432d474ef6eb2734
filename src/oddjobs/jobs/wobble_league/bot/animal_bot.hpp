#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The state must outlive it.
std::unique_ptr<benday::Bot> make_animal_bot(const State& state, std::string_view seed, int seat,
                                             benday::Skill skill);

} // namespace oddjobs::wobble_league
