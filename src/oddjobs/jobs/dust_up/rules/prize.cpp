#include "oddjobs/jobs/dust_up/rules/prize.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::dust_up {
namespace {

/// A rough walk, in which a change of floor counts as a few cells.
int walk_from(const State& state, Side side, ivec2 goal) {
    int shortest = std::numeric_limits<int>::max();
    for (const Alien& alien : state.aliens) {
        const int climb = floor_of(alien.at) == goal.y ? 0 : 3 * cell_width;
        if (alien.side == side) {
            shortest = std::min(shortest, state.house.ring.distance(alien.at.x, goal.x) + climb);
        }
    }
    return shortest;
}

/// Another clearing, about as far from either side.
ivec2 next_spot(State& state) {
    ivec2 best{};
    int least = std::numeric_limits<int>::max();
    for (const ivec2 clearing : state.house.clearings) {
        const int unfairness = std::abs(walk_from(state, Side::tidy, clearing) -
                                        walk_from(state, Side::mess, clearing)) +
                               state.prize_random.below(2 * cell_width);
        if (clearing != state.prize.at && unfairness < least) {
            least = unfairness;
            best = clearing;
        }
    }
    return best;
}

void contest(State& state) {
    Prize& prize = state.prize;
    std::array<int, 2> claimants{nothing, nothing};
    for (int seat = 0; seat < state.seats(); ++seat) {
        if (is_at_prize(state, state.aliens[seat])) {
            claimants.at(index_of(state.aliens[seat].side)) = seat;
        }
    }
    const auto [cleaner, wrecker] = claimants;
    prize.claim += (cleaner != nothing ? 1 : 0) - (wrecker != nothing ? 1 : 0);
    if (std::abs(prize.claim) >= state.tuning.claim_ticks) {
        prize.phase = Prize::Phase::won;
        state.report({Happening::prize_won, prize.at, claimants.at(index_of(prize.leaning()))});
    }
}

} // namespace

bool is_at_prize(const State& state, const Alien& alien) {
    return !alien.is_down() && alien.act != Act::in_tube &&
           state.house.are_within(alien.at, state.prize.at, prize_radius);
}

void run_prize(State& state) {
    Prize& prize = state.prize;
    const Tuning& tuning = state.tuning;
    if (runs_out(prize.ticks_left)) {
        prize = {Prize::Phase::marked, next_spot(state), tuning.prize_ticks};
        state.report({Happening::prize_marked, prize.at});
    } else if (prize.phase == Prize::Phase::marked &&
               prize.ticks_left <= tuning.prize_ticks - tuning.prize_warning_ticks) {
        prize.phase = Prize::Phase::open;
    } else if (prize.phase == Prize::Phase::open) {
        contest(state);
    }
}

} // namespace oddjobs::dust_up
