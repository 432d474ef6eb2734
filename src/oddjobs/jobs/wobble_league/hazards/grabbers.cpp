#include "oddjobs/jobs/wobble_league/hazards/grabbers.hpp"

#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <vector>

namespace oddjobs::wobble_league {
namespace {

using Step = Grabber::Step;

constexpr int striking_ticks = 20;
constexpr int carrying_ticks = 68;
constexpr int sinking_ticks = 50;

float reach_of(const Grabber& grabber) {
    return grabber.is_magnet ? 2 * half_pitch.x : 9;
}

void start(Grabber& grabber, Step step) {
    grabber.step = step;
    grabber.ticks = 0;
}

vec3 place_of(const State& state, int prey) {
    return prey == nobody ? state.centre_of(state.balls.front())
                          : state.centre_of(state.animals.at(prey));
}

vec2 way_of(const Grabber& grabber) {
    return benday::direction_of(grabber.aim - on_ground(grabber.root));
}

bool is_in_grasp(const State& state, const Grabber& grabber, const Animal& animal) {
    return animal.can_be_knocked() && animal.doing != Doing::ducking &&
           glm::distance(state.centre_of(animal), grabber.tip) < grasp;
}

/// It follows its prey at first, and then holds its aim, so there is time to get away.
void warn(State& state, Grabber& grabber) {
    const vec2 root = on_ground(grabber.root);
    const vec3 prey = place_of(state, grabber.prey);
    if (grabber.ticks < grabber_warning_ticks * 2 / 3 && prey.y > -1) {
        grabber.aim = root + benday::limited(on_ground(prey) - root, reach_of(grabber));
    }
    const vec3 reared = grabber.grabs ? raised(grabber.aim, grabber.is_magnet ? 3 : 5.5f)
                                      : raised(grabber.aim - way_of(grabber) * 2.8f, 3);
    grabber.tip = glm::mix(grabber.tip, reared, 0.1f);
    if (grabber.ticks >= grabber_warning_ticks) {
        start(grabber, Step::striking);
        state.report({Happening::tentacle_struck, raised(grabber.aim)});
    }
}

/// It aims at a point well past its target, and goes on to there whatever it hits.
void kick(State& state, Grabber& grabber) {
    constexpr float follow_through = 3.2f;
    const float along = static_cast<float>(grabber.ticks) / striking_ticks;
    const float past = glm::mix(-2.8f, follow_through, along);
    grabber.tip = raised(grabber.aim + way_of(grabber) * past, 0.8f + 0.27f * past * past);
    const Knock knock{way_of(grabber), 10 * state.rowdiness};
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        if (is_in_grasp(state, grabber, state.animals[seat])) {
            knock_animal(state, seat, knock);
        }
    }
    for (Ball& ball : state.balls) {
        if (glm::distance(state.centre_of(ball), grabber.tip) < grasp) {
            knock_ball(state, ball, {knock.direction, 1.5f * knock.speed});
        }
    }
}

void grab(State& state, Grabber& grabber) {
    grabber.tip = glm::mix(grabber.tip, raised(grabber.aim, 1), 0.3f);
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        if (is_in_grasp(state, grabber, state.animals[seat])) {
            grabber.prey = seat;
            state.animals[seat].start(Doing::carried);
            start(grabber, Step::carrying);
            return;
        }
    }
}

void carry(State& state, Grabber& grabber) {
    Animal& animal = state.animals.at(grabber.prey);
    if (animal.doing != Doing::carried) {
        start(grabber, Step::sinking);
        return;
    }
    const vec3 goal = grabber.is_magnet ? up * 3.0f : raised(grabber.aim - way_of(grabber), 4.2f);
    grabber.tip = glm::mix(grabber.tip, goal, 0.06f);
    haul(state, animal.body, grabber.tip);
    if (grabber.ticks < carrying_ticks) {
        return;
    }
    animal.start(Doing::running);
    if (!grabber.is_magnet) {
        knock_animal(state, grabber.prey, {way_of(grabber), 7 * state.rowdiness});
    }
    start(grabber, Step::sinking);
}

void run(State& state, Grabber& grabber) {
    ++grabber.ticks;
    if (grabber.step == Step::warning) {
        warn(state, grabber);
    } else if (grabber.step == Step::carrying) {
        carry(state, grabber);
    } else if (grabber.step == Step::striking && grabber.ticks <= striking_ticks) {
        (grabber.grabs ? grab : kick)(state, grabber);
    } else if (grabber.step == Step::striking) {
        start(grabber, Step::sinking);
    } else {
        grabber.tip = glm::mix(grabber.tip, grabber.rest, 0.07f);
        grabber.step = grabber.ticks > sinking_ticks ? Step::idling : grabber.step;
    }
}

} // namespace

void pick_a_fight(State& state) {
    std::vector<std::pair<Grabber*, int>> choices;
    for (Grabber& grabber : state.grabbers) {
        const int first = state.balls.empty() || grabber.is_magnet ? 0 : nobody;
        for (int prey = first; prey < std::ssize(state.animals); ++prey) {
            const vec3 place = place_of(state, prey);
            if (grabber.step == Step::idling && place.y > 0 &&
                benday::within(on_ground(place), on_ground(grabber.root), reach_of(grabber))) {
                choices.emplace_back(&grabber, prey);
            }
        }
    }
    if (choices.empty()) {
        return;
    }
    const auto [grabber, prey] = state.random.pick(choices);
    start(*grabber, Step::warning);
    grabber->prey = prey;
    grabber->aim = on_ground(place_of(state, prey));
    grabber->grabs = grabber->is_magnet || (prey != nobody && state.random.percent(50));
    state.report(
        {grabber->is_magnet ? Happening::magnet_hummed : Happening::tentacle_reared, grabber->tip});
}

void run_grabbers(State& state) {
    for (Grabber& grabber : state.grabbers) {
        run(state, grabber);
        if (grabber.step == Step::warning || grabber.step == Step::striking) {
            const int ticks =
                grabber.step == Step::warning ? grabber_warning_ticks - grabber.ticks : 0;
            state.dangers.push_back({.zone = {grabber.aim, vec2{grasp}},
                                     .ticks = ticks,
                                     .is_round = true,
                                     .can_be_ducked = true});
        }
    }
}

} // namespace oddjobs::wobble_league
