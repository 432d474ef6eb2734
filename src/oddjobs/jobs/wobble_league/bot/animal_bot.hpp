#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <memory>
#include <span>
#include <vector>

namespace oddjobs::wobble_league {

/// The state must outlive it.
std::unique_ptr<benday::Bot> make_animal_bot(const State& state, std::string_view seed, int seat,
                                             benday::Skill skill);

/// The seats' inputs, and after them those that any visitors decide on for this tick.
std::vector<benday::Input> with_visitors(State& state, std::span<const benday::Input> inputs);

} // namespace oddjobs::wobble_league
