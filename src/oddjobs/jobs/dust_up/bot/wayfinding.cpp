#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"

#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/lifts.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::dust_up {
namespace {

using benday::full_stick;

constexpr int climbing_ticks = 60;
constexpr int dropping_ticks = 25;
constexpr int table_ticks = 12;

/// A way from one floor to the other.
struct Passage {
    int x = 0;
    bool is_lift = false;
    int ticks = std::numeric_limits<int>::max(); ///< For the whole journey.
};

Passage quickest_passage(const State& state, const Alien& alien, ivec2 goal) {
    const benday::Ring& ring = state.house.ring;
    const int here = floor_of(alien.at);
    Passage best;
    const auto consider = [&](int x, bool is_lift, int own_ticks) {
        const int run = ring.distance(alien.at.x, x) + ring.distance(x, goal.x);
        const int ticks = run / state.speed_of(alien) + own_ticks;
        if (ticks < best.ticks) {
            best = {x, is_lift, ticks};
        }
    };
    for (const Lift& lift : state.lifts) {
        const int coming = std::abs(lift.goal - lift.height) + std::abs(lift.goal - here);
        consider(lift.x, true, (coming + upper_floor) / state.tuning.lift_speed);
    }
    for (const int hatch : state.house.hatches) {
        consider(hatch, false, here == 0 ? climbing_ticks : dropping_ticks);
    }
    return best;
}

/// Lets go in time to stop within `near`.
int push_toward(const State& state, const Alien& alien, int x, int near) {
    const int gap = state.house.ring.gap(alien.at.x, x);
    const int after_braking = gap - alien.velocity.x * state.tuning.run_up_ticks / 2;
    if (std::abs(after_braking) <= near) {
        return 0;
    }
    return after_braking > 0 ? full_stick : -full_stick;
}

bool is_hatch_ahead(const State& state, const Alien& alien, int push) {
    constexpr int take_off = 350;
    return alien.at.y == upper_floor && push != 0 &&
           !state.house.has_deck(alien.at.x + (push > 0 ? take_off : -take_off));
}

Stride run_toward(const State& state, const Alien& alien, int x, int near) {
    const int push = push_toward(state, alien, x, near);
    return {.x = push, .jumps = is_hatch_ahead(state, alien, push)};
}

Stride stride_on_one_floor(const State& state, const Alien& alien, ivec2 goal, int near) {
    constexpr int table_take_off = 2000;
    constexpr int near_on_table = 600;
    const bool is_on_table = goal.y > floor_of(goal);
    Stride stride = run_toward(state, alien, goal.x, is_on_table ? near_on_table : near);
    if (is_on_table) {
        const bool is_near = state.house.ring.distance(alien.at.x, goal.x) < table_take_off;
        stride.jumps = stride.jumps || (is_near && alien.at.y < goal.y && alien.is_standing);
    } else if (alien.at.y > goal.y) {
        stride.y = -full_stick;
    }
    return stride;
}

Stride stride_through(const State& state, const Alien& alien, const Passage& passage) {
    constexpr int near_passage = 350;
    constexpr int climbing_take_off = 700;
    Stride stride = run_toward(state, alien, passage.x, near_passage);
    const int distance = state.house.ring.distance(alien.at.x, passage.x);
    const bool goes_up = floor_of(alien.at) == 0;
    if (passage.is_lift) {
        const bool is_at_lift = lift_at(state, alien) != nothing;
        stride.y = goes_up && is_at_lift ? full_stick : 0;
        stride.y = !goes_up && distance < cell_width ? -full_stick : stride.y;
    } else if (goes_up) {
        stride.jumps = distance < climbing_take_off && alien.is_standing;
    } else {
        stride.jumps = stride.jumps && distance > cell_width;
    }
    return stride;
}

} // namespace

int ticks_to(const State& state, const Alien& alien, ivec2 goal) {
    const int for_table = goal.y > floor_of(goal) && goal.y != alien.at.y ? table_ticks : 0;
    if (floor_of(goal) != floor_of(alien.at)) {
        return quickest_passage(state, alien, goal).ticks + for_table;
    }
    return state.house.ring.distance(alien.at.x, goal.x) / state.speed_of(alien) + for_table;
}

Stride stride_toward(const State& state, const Alien& alien, ivec2 goal, int near) {
    if (is_in_hatch(alien) && floor_of(goal) == 0) {
        return {.y = -full_stick};
    }
    if (is_in_hatch(alien) && alien.late_jump_ticks > 0) {
        return {.jumps = true};
    }
    if (floor_of(goal) == floor_of(alien.at)) {
        return stride_on_one_floor(state, alien, goal, near);
    }
    return stride_through(state, alien, quickest_passage(state, alien, goal));
}

} // namespace oddjobs::dust_up
