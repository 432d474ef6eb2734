#pragma once

#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/bin_day/career/run_tuning.hpp"

namespace oddjobs::bin_day {

/// The shop has one shelf for the lorry's gear, and one for what is worn.
constexpr int wares_on_a_shelf = 3;

/// What a shelf holds this morning, drawn by the run's seed. It leaves out what none of the first
/// `seats` has room for, and is short only if the shop has nothing else.
std::vector<PowerUp> shelf_of(const RunTuning& tuning, const Career& career, const Run& run,
                              bool is_personal, int seats);

/// The gear that a power-up would join. `seat` counts only for what is worn.
const Gear& gear_for(const Run& run, PowerUp ware, int seat);

/// Each one that is stacked on another costs more, and so does the lorry's gear for a larger crew.
int price_of(const RunTuning& tuning, const Run& run, PowerUp ware, int seat);

bool can_buy(const RunTuning& tuning, const Run& run, PowerUp ware, int seat);

/// Takes the price from the run's cash. Does nothing unless `can_buy`.
void buy(const RunTuning& tuning, Run& run, PowerUp ware, int seat);

/// 0 while the run has a free one.
int price_of_reroll(const RunTuning& tuning, const Run& run);

/// Has the shelves drawn afresh. Does nothing if the run cannot pay.
void reroll(const RunTuning& tuning, Run& run);

} // namespace oddjobs::bin_day
