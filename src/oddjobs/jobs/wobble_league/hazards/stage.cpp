#include "oddjobs/jobs/wobble_league/hazards/stage.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr float take_seconds = 10;
constexpr int trapdoor_warning_ticks = 80;
constexpr int gaping_ticks = 130;

/// Radians a second. It idles along, and whirls while the trapdoors are open.
float spin_of(const Cycle& cycle) {
    constexpr float idling = 0.35f;
    constexpr float whirling = 1.5f;
    return (cycle.is_within(gaping_ticks) ? whirling : idling) *
           (cycle.count % 2 == 0 ? 1.0f : -1.0f);
}

void carry_round(State& state, float spin) {
    constexpr float ball_grip = 2.5f * benday::seconds_per_tick;
    const auto drift_at = [&](vec3 centre, float radius) {
        const bool is_on =
            glm::length(on_ground(centre)) < state.plan().turntable && centre.y < radius + 0.2f;
        return is_on ? benday::right_of(on_ground(centre)) * spin : vec2{};
    };
    for (Animal& animal : state.animals) {
        animal.drift = drift_at(state.centre_of(animal), body_radius);
    }
    for (const Ball& ball : state.balls) {
        const vec3 gain = raised(drift_at(state.centre_of(ball), ball.radius)) * ball_grip;
        state.world.set_velocity(ball.body, state.world.velocity(ball.body) + gain);
    }
    state.turntable = glm::normalize(state.turntable + benday::right_of(state.turntable) *
                                                           (spin * benday::seconds_per_tick));
}

/// A lid that shuts on somebody would trap them in it, so it waits until they have dropped clear.
bool is_anything_in(const State& state, const Zone& trapdoor) {
    const auto is_in = [&](const auto& thing) {
        const vec3 centre = state.centre_of(thing);
        return trapdoor.holds(on_ground(centre)) && centre.y < 0.3f &&
               centre.y > -state.plan().depth;
    };
    return std::ranges::any_of(state.animals, is_in) || std::ranges::any_of(state.balls, is_in);
}

} // namespace

float trapdoor_swing(const State& state) {
    constexpr float swinging_ticks = 8;
    const Cycle cycle(state, take_seconds);
    const auto from_either_end =
        static_cast<float>(std::min(cycle.since + 1, gaping_ticks - cycle.since));
    return cycle.is_within(gaping_ticks) ? std::min(from_either_end / swinging_ticks, 1.0f) : 0;
}

void add_trapdoors(State& state) {
    for (const Zone& trapdoor : state.plan().trapdoors) {
        state.lids.push_back(add_upright(state, trapdoor.corners(), {-0.5f, 0}));
    }
}

void run_stage(State& state) {
    constexpr vec3 out_of_the_way{0, -200, 0};
    const Cycle cycle(state, take_seconds);
    const bool is_open = cycle.is_within(gaping_ticks);
    if (cycle.until == trapdoor_warning_ticks) {
        state.report({Happening::clapperboard});
    } else if (cycle.is_within(1)) {
        state.report({Happening::trapdoors_opened});
    }
    carry_round(state, spin_of(cycle));
    for (std::size_t lid = 0; lid < state.lids.size(); ++lid) {
        const Zone& trapdoor = state.plan().trapdoors[lid];
        if (is_open || !is_anything_in(state, trapdoor)) {
            state.world.put(state.lids[lid], {is_open ? out_of_the_way : vec3{}});
        }
        if (is_open || cycle.until <= trapdoor_warning_ticks) {
            state.dangers.push_back({trapdoor, is_open ? 0 : cycle.until});
        }
    }
}

} // namespace oddjobs::wobble_league
