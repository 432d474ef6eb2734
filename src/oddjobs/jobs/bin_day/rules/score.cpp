#include "oddjobs/jobs/bin_day/rules/score.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::ticks_per_second;

int count_for(Aim aim, std::size_t index, const Tally& tally, int clock) {
    switch (aim) {
    case Aim::long_throws:
        return tally.long_throws;
    case Aim::passes:
        return tally.passes;
    case Aim::par:
        return (clock + ticks_per_second - 1) / ticks_per_second;
    case Aim::no_knock_outs:
        return tally.knock_outs;
    case Aim::streak:
        return tally.best_streak;
    default:
        const std::optional<Work> work = work_for(aim);
        return work ? tally.done[*work] : tally.feats.at(index);
    }
}

} // namespace

std::array<Standing, 3> standings(const Level& level, const Tally& tally, int clock,
                                  Ending ending) {
    std::array<Standing, 3> all;
    for (std::size_t index = 0; index < all.size(); ++index) {
        Standing& standing = all[index];
        standing.incentive = level.incentives[index];
        standing.have = count_for(standing.incentive.aim, index, tally, clock);
        if (!is_restraint(standing.incentive.aim)) {
            standing.met = standing.have >= standing.incentive.need;
        } else {
            standing.out_of_reach = standing.have > standing.incentive.need;
            standing.met = ending == Ending::arrived && !standing.out_of_reach;
        }
    }
    return all;
}

std::array<Standing, 3> standings(const State& state) {
    return standings(*state.level, state.world.tally, state.world.clock, state.world.ending);
}

int incentives_met(const State& state) {
    return static_cast<int>(std::ranges::count(standings(state), true, &Standing::met));
}

bool is_full_win(const State& state) {
    return state.world.ending == Ending::arrived && incentives_met(state) == 3;
}

bool may_go_on(const State& state) {
    const bool has_worked = std::ranges::any_of(standings(state), [](const Standing& standing) {
        return standing.met && !is_restraint(standing.incentive.aim);
    });
    const bool has_stars = has_worked && incentives_met(state) >= state.level->extras.stars_to_pass;
    return state.world.ending == Ending::arrived && (has_stars || state.level->earns_time);
}

int PaySlip::total() const {
    return work + incentives + par_bonus;
}

PaySlip pay_slip(const State& state) {
    PaySlip slip{.work = state.world.tally.pay};
    if (state.world.ending == Ending::arrived) {
        const Tuning::Pay& pay = state.tuning().pay;
        const int seconds_under = (state.level->par_ticks - state.world.clock) / ticks_per_second;
        slip.incentives = incentives_met(state) * pay.incentive;
        slip.par_bonus = may_go_on(state) ? std::max(seconds_under, 0) * pay.second_under_par : 0;
    }
    return slip;
}

} // namespace oddjobs::bin_day
