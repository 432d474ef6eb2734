#pragma once

#include "oddjobs/jobs/wobble_league/bot/animal_bot.hpp"
#include "oddjobs/jobs/wobble_league/rules/rules.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"
#include "support/support.hpp"

namespace oddjobs::wobble_league {

inline benday::Options options_for(std::string_view sport, std::string_view arena = "aquarium",
                                   int seats = 2) {
    benday::Options options = default_options(facts());
    options.mode = sport;
    options.place = arena;
    options.seats = seats;
    options.attempt = 0;
    return options;
}

inline Tuning usual_tuning() {
    return load_tuning(std::array{project_folder() / "data/tuning/wobble-league.toml"});
}

inline benday::Controls holding(int x, int y, std::initializer_list<benday::Button> buttons = {}) {
    benday::Controls controls{x, y};
    for (const benday::Button button : buttons) {
        controls.buttons.add(button);
    }
    return controls;
}

inline benday::Controls any_controls(benday::Random& random) {
    benday::Controls controls;
    controls.x = random.between(-100, 100);
    controls.y = random.between(-100, 100);
    for (const benday::Button button : {jump_button, dash_button, swing_button}) {
        if (random.percent(35)) {
            controls.buttons.add(button);
        }
    }
    return controls;
}

/// A round whose seats a test plays, and whose bodies it may put where it likes.
struct Kickabout {
    explicit Kickabout(const benday::Options& options, const Tuning& tuning = usual_tuning())
        : state(options, std::make_shared<const Pitch>(Fixture::of(options).arena), tuning),
          inputs(state.animals.size()) {}

    /// The first seat holds the controls, for so many steps of the world.
    void play(int steps, const benday::Controls& controls = {}) {
        inputs.front().controls = controls;
        for (const int until = state.tempo.steps + steps;
             state.tempo.steps < until && !state.is_over;) {
            if (is_calm) {
                state.arena_clock = 0;
            }
            step(state, inputs);
        }
    }

    /// Plays until something has happened once more, or for so many steps. Returns whether it has.
    bool play_until(Happening what, int most_steps, const benday::Controls& controls = {}) {
        const int before = state.times(what);
        for (int played = 0; played < most_steps && state.times(what) == before; ++played) {
            play(1, controls);
        }
        return state.times(what) > before;
    }

    void tap(benday::Button button, int x = 0, int y = 0) {
        play(2, holding(x, y, {button}));
        play(1, holding(x, y));
    }

    void put(int seat, vec3 feet, vec2 facing = {1, 0}) {
        state.put(state.animals.at(seat), feet, facing);
    }

    vec3 ball() const {
        return state.centre_of(state.balls.front());
    }

    void put_ball(vec2 place, vec2 velocity = {}) {
        state.put(state.balls.front(), raised(place, ball_radius));
        state.world.set_velocity(state.balls.front().body, raised(velocity));
    }

    Doing doing(int seat) const {
        return state.animals.at(seat).doing;
    }

    vec3 at(int seat) const {
        return state.centre_of(state.animals.at(seat));
    }

    vec3 velocity(int seat) const {
        return state.world.velocity(state.animals.at(seat).body);
    }

    State state;
    std::vector<benday::Input> inputs;
    bool is_calm = true; ///< The arena's clock stands still, so that no hazard comes.
};

} // namespace oddjobs::wobble_league
