#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

struct Standing {
    Incentive incentive;
    int have = 0;
    bool met = false; ///< Par and no knock-outs are met only once the truck has arrived.
    bool out_of_reach = false;
};

std::array<Standing, 3> standings(const Level& level, const Tally& tally, int clock, Ending ending);
std::array<Standing, 3> standings(const State& state);

int incentives_met(const State& state);

/// In time, with all three incentives.
bool is_full_win(const State& state);

/// In time, with the stars that the day asks for, of which one must be for work. Where work earns
/// the time, arriving is enough.
bool may_go_on(const State& state);

/// Bonuses are paid only on arriving, and that for par only if the day is passed.
struct PaySlip {
    int work = 0;
    int incentives = 0;
    int par_bonus = 0;

    int total() const;
};

PaySlip pay_slip(const State& state);

} // namespace oddjobs::bin_day
