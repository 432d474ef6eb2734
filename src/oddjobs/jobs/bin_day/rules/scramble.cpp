#include "oddjobs/jobs/bin_day/rules/scramble.hpp"

#include "benday/play/sides.hpp"

namespace oddjobs::bin_day {

int takings_of(const State& state, int seat) {
    return benday::sum_over(state.level->side_of(seat), state.world.tally.earned);
}

benday::SeatSet scramble_leaders(const State& state) {
    const std::optional<Scramble>& scramble = state.level->scramble;
    BENDAY_ASSERT(scramble.has_value());
    return benday::leading_side(scramble->teams, state.world.tally.earned);
}

} // namespace oddjobs::bin_day
