#include "oddjobs/jobs/wobble_league/hazards/crusher.hpp"

#include "oddjobs/jobs/wobble_league/hazards/grabbers.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr float crusher_seconds = 12;
constexpr int crusher_warning_ticks = 90;
constexpr int crushing_ticks = 12;

void crush(State& state) {
    constexpr int flattened_ticks = 100;
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        Animal& animal = state.animals[seat];
        const vec3 centre = state.centre_of(animal);
        if (crusher_bed.holds(on_ground(centre), body_radius / 3) &&
            animal.doing != Doing::flattened && animal.doing != Doing::away && !animal.is_out) {
            animal.start(Doing::flattened, flattened_ticks);
            state.world.set_velocity(animal.body, -up * 20.0f);
            state.report({Happening::flattened, centre, seat, animal.team});
        }
    }
    for (Ball& ball : state.balls) {
        const vec2 place = on_ground(state.centre_of(ball));
        if (!ball.is_away && crusher_bed.holds(place, ball.radius / 2)) {
            knock_ball(state, ball, {benday::direction_of(place, {0, 1}), 14});
        }
    }
}

} // namespace

float crusher_height(const State& state) {
    constexpr float poised = 9;
    constexpr float falling_ticks = 9;
    constexpr float rising_ticks = 32;
    const Cycle cycle(state, crusher_seconds);
    if (cycle.is_within(crusher_warning_ticks)) {
        const float risen =
            std::clamp(static_cast<float>(cycle.since - crushing_ticks) / rising_ticks, 0.0f, 1.0f);
        return crusher_top * risen;
    }
    const auto until = static_cast<float>(cycle.until);
    const float lowered = std::clamp((crusher_warning_ticks - until) / 30, 0.0f, 1.0f);
    return glm::mix(crusher_top, poised, lowered) * std::min(until / falling_ticks, 1.0f);
}

void add_magnet(State& state) {
    state.grabbers.push_back(
        {.root = {0, 0, -half_pitch.y}, .rest = {9.5f, -0.6f, -8.2f}, .is_magnet = true});
}

void run_crusher(State& state) {
    // One who runs the moment that they land gets clear.
    constexpr int getaway_ticks = 50;
    const Cycle cycle(state, crusher_seconds);
    if (cycle.until == grab_ticks + getaway_ticks) {
        pick_a_fight(state);
    }
    if (cycle.until == crusher_warning_ticks) {
        state.report({Happening::crusher_warned});
    }
    if (cycle.is_within(1)) {
        state.report({Happening::crusher_slammed});
    }
    if (cycle.is_within(crushing_ticks)) {
        crush(state);
        state.dangers.push_back({crusher_bed});
    } else if (cycle.until <= crusher_warning_ticks) {
        state.dangers.push_back({crusher_bed, cycle.until});
    }
}

} // namespace oddjobs::wobble_league
