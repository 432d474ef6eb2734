#include "oddjobs/jobs/wobble_league/rules/rules.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/footwork.hpp"
#include "oddjobs/jobs/wobble_league/rules/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/painting.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"

namespace oddjobs::wobble_league {

void step(State& state, std::span<const benday::Input> inputs) {
    if (state.is_over) {
        return;
    }
    state.events.clear();
    const auto seats = static_cast<int>(state.animals.size());
    for (int seat = 0; seat < seats; ++seat) {
        move_animal(state, seat, inputs[seat].controls);
    }
    run_hazards(state);
    if (state.ball) {
        state.ball->velocity_before = state.world.velocity(state.ball->body);
    }

    state.world.step(benday::seconds_per_tick);

    for (int seat = 0; seat < seats; ++seat) {
        find_footing(state, seat);
    }
    settle_hits(state);
    settle_hazards(state);
    keep_in_bounds(state);
    spread_paint(state);
    referee(state);
    ++state.tick;
}

} // namespace oddjobs::wobble_league
