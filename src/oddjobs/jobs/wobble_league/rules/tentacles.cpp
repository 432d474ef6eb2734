#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

namespace oddjobs::wobble_league {
namespace {

using Doing = Tentacle::Doing;

constexpr float longest_reach = 9;
constexpr int striking_ticks = 20;
constexpr int carrying_ticks = 55;
constexpr int sinking_ticks = 50;

void start(Tentacle& tentacle, Doing doing) {
    tentacle.doing = doing;
    tentacle.ticks = 0;
}

vec3 place_of(const State& state, int prey) {
    if (prey != nobody) {
        return state.centre_of(state.animals.at(prey));
    }
    return state.ball ? state.world.stance(state.ball->body).at : vec3{};
}

vec2 way_of(const Tentacle& tentacle) {
    return benday::direction_of(tentacle.aim - on_ground(tentacle.root));
}

/// It follows its prey at first, and then holds its aim, so there is time to get away.
void warn(const State& state, Tentacle& tentacle) {
    const vec2 root = on_ground(tentacle.root);
    if (tentacle.ticks < warning_ticks * 2 / 3) {
        tentacle.aim =
            root + benday::limited(on_ground(place_of(state, tentacle.prey)) - root, longest_reach);
    }
    const vec3 reared = tentacle.grabs ? raised(tentacle.aim, 5)
                                       : raised(tentacle.aim - way_of(tentacle) * 2.8f, 3);
    tentacle.tip = glm::mix(tentacle.tip, reared, 0.1f);
    if (tentacle.ticks >= warning_ticks) {
        start(tentacle, Doing::striking);
    }
}

/// It aims at a point well past its target, and goes on to there whatever it hits.
void kick(State& state, Tentacle& tentacle) {
    constexpr float follow_through = 3.2f;
    const float along = static_cast<float>(tentacle.ticks) / striking_ticks;
    const float past = glm::mix(-2.8f, follow_through, along);
    tentacle.tip = raised(tentacle.aim + way_of(tentacle) * past, 0.8f + 0.27f * past * past);
    const Knock knock{way_of(tentacle), 12 * state.rowdiness};
    for (int prey = state.ball ? nobody : 0; prey < std::ssize(state.animals); ++prey) {
        if (glm::distance(place_of(state, prey), tentacle.tip) > tentacle_grasp) {
            continue;
        }
        if (prey == nobody) {
            knock_ball(state, {knock.direction, 1.4f * knock.speed});
        } else {
            knock_animal(state, prey, knock);
        }
    }
}

void grab(State& state, Tentacle& tentacle) {
    tentacle.tip = glm::mix(tentacle.tip, raised(tentacle.aim, 1), 0.3f);
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const bool is_in_grasp =
            glm::distance(place_of(state, seat), tentacle.tip) < tentacle_grasp;
        if (is_in_grasp && state.animals[seat].guard == 0) {
            tentacle.prey = seat;
            start(tentacle, Doing::carrying);
            return;
        }
    }
}

/// It lifts its catch, and flings it across the pitch.
void carry(State& state, Tentacle& tentacle) {
    constexpr float grip = 20;
    constexpr float fastest = 14;
    Animal& animal = state.animals.at(tentacle.prey);
    if (animal.sitting_out > 0) {
        start(tentacle, Doing::sinking);
        return;
    }
    tentacle.tip = glm::mix(tentacle.tip, raised(tentacle.aim - way_of(tentacle), 4.2f), 0.07f);
    const vec3 pull = (tentacle.tip - state.centre_of(animal)) * grip;
    state.world.set_velocity(animal.body, pull * (fastest / std::max(glm::length(pull), fastest)));
    animal.tumble = 3;
    animal.guard = 3;
    animal.dash = 0;
    if (tentacle.ticks >= carrying_ticks) {
        animal.guard = 0;
        knock_animal(state, tentacle.prey, {way_of(tentacle), 9 * state.rowdiness});
        start(tentacle, Doing::sinking);
    }
}

void run(State& state, Tentacle& tentacle) {
    ++tentacle.ticks;
    if (state.phase != Phase::play && tentacle.doing != Doing::idling &&
        tentacle.doing != Doing::sinking) {
        start(tentacle, Doing::sinking);
    }
    if (tentacle.doing == Doing::warning) {
        warn(state, tentacle);
    } else if (tentacle.doing == Doing::carrying) {
        carry(state, tentacle);
    } else if (tentacle.doing == Doing::striking && tentacle.ticks <= striking_ticks) {
        if (tentacle.ticks == 1) {
            state.report({Happening::tentacle_struck, raised(tentacle.aim)});
        }
        (tentacle.grabs ? grab : kick)(state, tentacle);
    } else if (tentacle.doing == Doing::striking) {
        start(tentacle, Doing::sinking);
    } else {
        tentacle.tip = glm::mix(tentacle.tip, resting_tip(tentacle.root), 0.07f);
        tentacle.doing = tentacle.ticks > sinking_ticks ? Doing::idling : tentacle.doing;
    }
}

} // namespace

/// Those at the front stay low, so that they hide little.
vec3 resting_tip(vec3 root) {
    const vec2 inward = benday::direction_of(-on_ground(root));
    return raised(on_ground(root) + inward * 0.8f, root.z > 0 ? 1.7f : 3.8f);
}

void pick_a_fight(State& state) {
    std::vector<std::pair<Tentacle*, int>> choices;
    for (Tentacle& tentacle : state.tentacles) {
        for (int prey = state.ball ? nobody : 0; prey < std::ssize(state.animals); ++prey) {
            const bool is_near = benday::within(on_ground(place_of(state, prey)),
                                                on_ground(tentacle.root), longest_reach);
            if (is_near && tentacle.doing == Doing::idling) {
                choices.emplace_back(&tentacle, prey);
            }
        }
    }
    if (choices.empty()) {
        return;
    }
    const auto [tentacle, prey] = state.random.pick(choices);
    start(*tentacle, Doing::warning);
    tentacle->prey = prey;
    tentacle->grabs = prey != nobody && state.random.percent(50);
    state.report({Happening::tentacle_reared, tentacle->root});
}

void run_tentacles(State& state) {
    const int period = benday::to_ticks(6.5f / state.liveliness());
    const bool is_under_way = state.phase == Phase::play && state.clock > benday::to_ticks(6);
    if (is_under_way && state.arena_clock % period == 0 && !state.tentacles.empty()) {
        pick_a_fight(state);
    }
    for (Tentacle& tentacle : state.tentacles) {
        run(state, tentacle);
    }
}

} // namespace oddjobs::wobble_league
