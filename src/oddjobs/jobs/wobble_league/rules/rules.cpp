#include "oddjobs/jobs/wobble_league/rules/rules.hpp"

#include "oddjobs/jobs/wobble_league/rules/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/motion.hpp"
#include "oddjobs/jobs/wobble_league/rules/painting.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"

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

void fire_events(State& state, const benday::Input& input) {
    if (input.fires("tentacle")) {
        pick_a_fight(state);
    }
    if (input.fires("tumble")) {
        for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
            const vec2 outward =
                benday::direction_of(on_ground(state.centre_of(state.animals[seat])));
            knock_animal(state, seat, {outward, 9});
        }
    }
    if (input.fires("goal") && state.ball && state.fixture.sport == Sport::soccer) {
        state.world.put(state.ball->body, {{half_pitch.x + ball_radius, ball_radius, 0}});
    }
    if (input.fires("whistle")) {
        state.clock = std::max(state.clock, state.tuning.round_ticks - 1);
    }
}

} // namespace oddjobs::wobble_league
