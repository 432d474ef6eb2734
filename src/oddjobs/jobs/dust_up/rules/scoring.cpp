#include "oddjobs/jobs/dust_up/rules/scoring.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

/// A meter counts in hundredths of a thing's worth, so that percentages of it stay whole.
constexpr int parts_of_worth = 100;
constexpr int inspected_factor = 3;

void count_toward_knockout(State& state) {
    const Side holder = state.things.front().owner;
    if (state.count_owned_by(rival_of(holder)) > 0) {
        state.whole_house_ticks = 0;
    } else if (state.whole_house_ticks == state.tuning.knockout_ticks) {
        state.winner = holder;
        state.report({Happening::knocked_out, state.house.chute});
    } else if (state.whole_house_ticks++ % benday::ticks_per_second == 0) {
        state.report({Happening::knockout_counted, state.house.chute});
    }
}

} // namespace

int worth_of(const State& state, const Thing& thing) {
    const Conditions& conditions = state.conditions;
    const bool is_inspected =
        conditions.is_inspected &&
        state.house.ring.distance(thing.at.x, conditions.at.x) < inspector_reach;
    return thing.facts().worth * (is_inspected ? inspected_factor : 1);
}

int worth_held_by(const State& state, Side side) {
    const bool has_prize = state.prize.phase == Prize::Phase::won && state.prize.leaning() == side;
    int worth = has_prize ? state.tuning.prize_worth : 0;
    for (const Thing& thing : state.things) {
        worth += thing.owner == side ? worth_of(state, thing) : 0;
    }
    return worth;
}

int full_meter(const State& state) {
    int worth = state.tuning.prize_worth;
    for (const Thing& thing : state.things) {
        worth += thing.facts().worth;
    }
    return worth * state.tuning.meter_ticks * parts_of_worth;
}

int percent_of(const State& state, Side side) {
    const int percent = state.meters.at(index_of(side)) / (full_meter(state) / 100);
    return std::min(percent, state.winner == side ? 100 : 99);
}

std::optional<Side> leader_of(const State& state) {
    const auto [tidy, mess] = state.meters;
    if (state.winner || tidy == mess) {
        return state.winner;
    }
    return tidy > mess ? Side::tidy : Side::mess;
}

void feed_meter(State& state, Side side, int amount) {
    const int odds = std::ranges::find(state.aliens, side, &Alien::side)->odds;
    const int percent =
        odds > 1 ? state.tuning.swamped_meter_percent : state.tuning.lone_meter_percent;
    const int handicapped = odds > 0 ? amount / 100 * percent : amount;
    state.meters.at(index_of(side)) += handicapped * (state.is_last_stretch ? 2 : 1);
}

/// If both meters fill in one tick, the fuller wins. In a dead heat the mess stays, as messes do.
void keep_score(State& state) {
    for (const Side side : both_sides) {
        feed_meter(state, side, worth_held_by(state, side) * parts_of_worth);
    }
    const Side ahead = leader_of(state).value_or(Side::mess);
    if (const std::optional<int> seconds = state.terms.seconds) {
        if (state.tick + 1 >= *seconds * benday::ticks_per_second) {
            state.winner = ahead;
        }
        return;
    }
    if (state.meters.at(index_of(ahead)) >= full_meter(state)) {
        state.winner = ahead;
        return;
    }
    if (!state.is_last_stretch && percent_of(state, ahead) >= state.tuning.stretch_percent) {
        state.is_last_stretch = true;
        state.report({Happening::stretch_began, state.house.chute});
    }
    count_toward_knockout(state);
}

} // namespace oddjobs::dust_up
