#include "oddjobs/jobs/dust_up/rules/lifts.hpp"

#include "oddjobs/jobs/dust_up/rules/footwork.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

constexpr int half_doorway = 950;
constexpr int half_car = 250;     ///< Riders shuffle in to here.
constexpr int shuffle_speed = 90; ///< Millimetres a tick.
constexpr int highest_step = 500; ///< A car that has only just left can still be caught.

void send(State& state, Lift& lift, int goal) {
    if (lift.height == lift.goal) {
        lift.goal = goal;
        state.report({Happening::lift_left, {lift.x, lift.height}});
    }
}

void carry(State& state, int seat, const Lift& lift) {
    Alien& rider = state.aliens.at(seat);
    const int gap = state.house.ring.gap(rider.at.x, lift.x);
    const int outside = gap - std::clamp(gap, -half_car, half_car);
    rider.at.x =
        state.house.ring.wrap(rider.at.x + std::clamp(outside, -shuffle_speed, shuffle_speed));
    rider.at.y = lift.height;
    if (lift.height == lift.goal) {
        rider.lift = nothing;
        state.report({Happening::rode, rider.at, seat});
    }
}

} // namespace

int lift_at(const State& state, const Alien& alien) {
    if (!alien.is_standing || alien.lift != nothing || alien.at.y != floor_of(alien.at)) {
        return nothing;
    }
    for (int index = 0; index < std::ssize(state.lifts); ++index) {
        if (state.house.ring.distance(state.lifts[index].x, alien.at.x) <= half_doorway) {
            return index;
        }
    }
    return nothing;
}

void use_lift(State& state, int seat, const benday::Controls& controls) {
    Alien& alien = state.aliens.at(seat);
    const int index = lift_at(state, alien);
    const int other_floor = upper_floor - alien.at.y;
    const int push = alien.at.y == 0 ? controls.y : -controls.y;
    if (index == nothing || push < firm_push || !alien.is_free()) {
        return;
    }
    Lift& lift = state.lifts.at(index);
    const bool is_here = std::abs(lift.height - alien.at.y) <= highest_step;
    send(state, lift, is_here ? other_floor : alien.at.y);
    if (is_here && lift.goal == other_floor) {
        alien.lift = index;
        alien.velocity = {};
    }
}

void run_lifts(State& state) {
    const int speed = state.tuning.lift_speed;
    for (Lift& lift : state.lifts) {
        const int step = std::clamp(lift.goal - lift.height, -speed, speed);
        lift.height += step;
        if (step != 0 && lift.height == lift.goal) {
            state.report({Happening::lift_arrived, {lift.x, lift.height}});
        }
    }
    for (int seat = 0; seat < std::ssize(state.aliens); ++seat) {
        if (const int index = state.aliens[seat].lift; index != nothing) {
            carry(state, seat, state.lifts.at(index));
        }
    }
}

} // namespace oddjobs::dust_up
