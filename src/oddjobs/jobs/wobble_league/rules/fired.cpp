#include "oddjobs/jobs/wobble_league/rules/fired.hpp"

#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"

namespace oddjobs::wobble_league {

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
