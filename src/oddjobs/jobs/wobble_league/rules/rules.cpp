#include "oddjobs/jobs/wobble_league/rules/rules.hpp"

#include "oddjobs/jobs/wobble_league/hazards/grabbers.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/bounds.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/motion.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/sports/soccer.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

void step(State& state, std::span<const benday::Input> inputs) {
    if (state.is_over) {
        return;
    }
    const bool moves = start_tick(state, inputs);
    for (const benday::Input& input : inputs) {
        fire_events(state, input);
    }
    if (moves) {
        run_hazards(state);
        move_world(state);
        settle_bumpers(state);
        keep_in_bounds(state);
        referee(state);
    }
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
    if (input.fires("goal") && state.is_playing(Sport::soccer)) {
        state.put(state.balls.front(), {goal_line + ball_radius, ball_radius, 0});
    }
    if (input.fires("whistle")) {
        state.clock = std::max(state.clock, state.tuning.round_ticks - 1);
    }
}

} // namespace oddjobs::wobble_league
