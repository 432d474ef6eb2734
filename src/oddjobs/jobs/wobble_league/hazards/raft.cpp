#include "oddjobs/jobs/wobble_league/hazards/raft.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/grabbers.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr float raft_seconds = 11;
constexpr int creaking_ticks = 70;
constexpr int tilted_ticks = 210;

/// Each tilt leans toward the other end from the last, so that neither team has the slope for long.
void pick_side(State& state) {
    const float end = state.downhill.x > 0 ? -1 : 1;
    const float along = state.random.uniform(0.2f, 1.4f);
    const float across = state.random.percent(50) ? 1 : -1;
    state.downhill = glm::normalize(vec2{end * along, across});
}

} // namespace

float raft_tilt(const State& state) {
    constexpr float leaning_ticks = 40;
    const Cycle cycle(state, raft_seconds, 0.3f);
    if (!cycle.is_within(tilted_ticks)) {
        return 0;
    }
    const auto from_either_end =
        static_cast<float>(std::min(cycle.since, tilted_ticks - cycle.since));
    return glm::smoothstep(0.0f, leaning_ticks, from_either_end);
}

bool is_raft_gripped(const State& state) {
    const Cycle cycle(state, raft_seconds, 0.3f);
    return cycle.until <= creaking_ticks || cycle.is_within(tilted_ticks);
}

void add_tentacles(State& state) {
    state.downhill.x = state.random.percent(50) ? 1 : -1;
    for (const Zone& hatch : state.plan().holes) {
        // The one at the front stays low, so that it hides little.
        state.grabbers.push_back(
            {.root = raised(hatch.centre, -2),
             .rest = raised(hatch.centre * 0.9f, hatch.centre.y > 0 ? 1.3f : 2.8f)});
    }
    for (const float side : {-1.0f, 1.0f}) {
        state.grabbers.push_back(
            {.root = {13.2f * side, -2, -6}, .rest = {12.4f * side, 3.4f, -5.4f}});
    }
}

void run_raft(State& state) {
    constexpr float sliding_speed = 3.3f;
    constexpr float rolling_push = 5.5f;
    const Cycle cycle(state, raft_seconds, 0.3f);
    if (cycle.until == creaking_ticks) {
        pick_side(state);
        state.report({Happening::raft_creaked, raised(state.downhill * half_pitch)});
    }
    if (cycle.count > 0 && cycle.since == tilted_ticks + 30) {
        pick_a_fight(state);
    }
    const vec2 slope = state.downhill * raft_tilt(state);
    for (Animal& animal : state.animals) {
        // One who ducks hangs on.
        animal.drift = animal.doing == Doing::ducking ? vec2{} : slope * sliding_speed;
    }
    for (const Ball& ball : state.balls) {
        const vec3 gain = raised(slope) * (rolling_push * benday::seconds_per_tick);
        state.world.set_velocity(ball.body, state.world.velocity(ball.body) + gain);
    }
}

} // namespace oddjobs::wobble_league
