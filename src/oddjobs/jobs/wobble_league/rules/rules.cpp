#include "oddjobs/jobs/wobble_league/rules/rules.hpp"

#include "oddjobs/jobs/wobble_league/rules/fired.hpp"
#include "oddjobs/jobs/wobble_league/rules/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/motion.hpp"
#include "oddjobs/jobs/wobble_league/rules/painting.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"

namespace oddjobs::wobble_league {

void step(State& state, std::span<const benday::Input> inputs) {
    if (state.is_over) {
        return;
    }
    start_tick(state, inputs);
    for (const benday::Input& input : inputs) {
        fire_events(state, input);
    }
    run_hazards(state);
    move_world(state);
    settle_hazards(state);
    keep_in_bounds(state);
    spread_paint(state);
    referee(state);
    ++state.tick;
}

} // namespace oddjobs::wobble_league
