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
          inputs(options.seats) {}

    /// The first seat holds the controls.
    void play(int ticks, const benday::Controls& controls = {}) {
        inputs.front().controls = controls;
        for (int tick = 0; tick < ticks; ++tick) {
            step(state, inputs);
        }
    }

    void put(int seat, vec3 feet) {
        Animal& animal = state.animals.at(seat);
        state.world.put(animal.body, {feet + up * body_radius});
        animal.neck.put(state.neck_root_of(animal));
    }

    Ball ball() const {
        return state.ball.value_or(Ball{});
    }

    void put_ball(vec2 place, vec2 velocity = {}) {
        state.world.put(ball().body, {raised(place, ball_radius)});
        state.world.set_velocity(ball().body, raised(velocity));
    }

    vec3 at(int seat) const {
        return state.centre_of(state.animals.at(seat));
    }

    vec3 velocity(int seat) const {
        return state.world.velocity(state.animals.at(seat).body);
    }

    State state;
    std::vector<benday::Input> inputs;
};

} // namespace oddjobs::wobble_league
