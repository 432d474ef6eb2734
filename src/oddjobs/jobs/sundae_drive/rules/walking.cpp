#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::seconds_per_tick;

/// As (ahead, to the right) of the truck's middle.
constexpr vec2 cab_place{1.6f, 0};
constexpr vec2 door_place{1.6f, -1.9f};

/// Short enough that the truck stays among the nine blocks round the driver.
constexpr float furthest_from_truck = 75;

/// The camera has most room along the street. It keeps the way that it faces, and in a side street
/// takes the way that the walker goes.
vec2 along_street(const State& state, const Walker& walker) {
    constexpr float pull_of_walk = 0.4f;
    const vec2 line = state.city.nearest_street(walker.position).pose.forward;
    return glm::dot(line, walker.ahead + walker.facing * pull_of_walk) < 0 ? -line : line;
}

} // namespace

bool may_step_out(const State& state) {
    constexpr float slow = 2;
    return !state.walker && !state.truck.is_stuck && glm::length(state.truck.body.velocity) < slow;
}

bool may_step_in(const State& state) {
    constexpr float reach = 3.5f;
    const vec2 cab = state.truck.body.footprint().to_world(cab_place);
    return state.walker && benday::within(state.walker->position, cab, reach);
}

vec2 cab_door(const State& state) {
    return state.truck.body.footprint().to_world(door_place);
}

void step_in_or_out(State& state) {
    if (may_step_in(state)) {
        state.walker.reset();
        state.events.push_back({.what = Happening::stepped_in, .at = cab_door(state)});
    } else if (may_step_out(state)) {
        const vec2 forward = state.truck.body.forward;
        state.walker = Walker{
            .position = keep_clear(state, cab_door(state)), .facing = forward, .ahead = forward};
        ++state.tally.walks;
        state.events.push_back({.what = Happening::stepped_out, .at = cab_door(state)});
    }
}

void walk(State& state, Walker& walker, vec2 stick) {
    constexpr float acceleration = 35;
    constexpr float camera_swing =
        1.6f; // The share of its gap to the street's line that it closes a second, at a run.
    const vec2 lean = benday::limited(stick, 1);
    const vec2 right = benday::right_of(walker.ahead);
    const vec2 wanted = (walker.ahead * lean.y + right * lean.x) * state.tuning.crew.walk_speed;
    walker.velocity += benday::limited(wanted - walker.velocity, acceleration * seconds_per_tick);
    walker.facing = benday::direction_of(walker.velocity, walker.facing);
    const vec2 gap = along_street(state, walker) - walker.ahead;
    walker.ahead = benday::direction_of(
        walker.ahead + gap * (glm::length(lean) * camera_swing * seconds_per_tick));

    const vec2 truck = state.truck.body.position;
    const vec2 next = walker.position + walker.velocity * seconds_per_tick;
    walker.position = keep_clear(state, truck + benday::limited(next - truck, furthest_from_truck));
}

} // namespace oddjobs::sundae_drive
