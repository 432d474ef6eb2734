#pragma once

#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/bin_day/career/run_tuning.hpp"

namespace oddjobs::bin_day {

/// Whether the crew choose the next day's contract. They do not on the first day, in the storm, or
/// as the storm drops them in the village.
bool has_choice_of_contract(const Run& run);

/// The two contracts for the next day. They follow from the run's seed, and their rewards differ.
/// No twist is dealt twice in a run. Twists that the crew have never played come first, and a
/// locked one is dealt only if nothing else is left.
std::array<Contract, 2> deal_contracts(const RunTuning& tuning, const Career& career,
                                       const Run& run);

/// The contract of a day without a choice: the day's twist, if it has one, and no other terms.
Contract plain_contract(const RunTuning& tuning, const Career& career, const Run& run);

/// What `Reward::gear` would fit to the lorry. Empty if the lorry has it all.
std::optional<PowerUp> gift_for(const RunTuning& tuning, const Career& career, const Run& run);

/// The dollars of `Reward::bonus` for the next day.
int bonus_for(const RunTuning& tuning, const Run& run);

/// Begins the run's next day. It does nothing if there is no such run, or its day has begun.
void sign_contract(const RunTuning& tuning, Career& career, RunKind kind, const Contract& contract);

} // namespace oddjobs::bin_day
