#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bin_day/bot/sight.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// A bot for one seat. It feels its own worker at once, and sees all else late: a fair one by a
/// quarter of a second. The state must outlive it.
std::unique_ptr<benday::Bot> make_crew_bot(const State& state, int seat, benday::Skill skill,
                                           Heed heed = Heed::everything);

} // namespace oddjobs::bin_day
