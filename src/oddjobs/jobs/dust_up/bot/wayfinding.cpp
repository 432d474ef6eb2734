#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"

#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/lifts.hpp"
#include "oddjobs/jobs/dust_up/rules/tubes.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::full_stick;

constexpr int table_ticks = 12;
constexpr int near_passage = 350;

/// Lets go in time to stop within `near`.
int push_over(const State& state, const Alien& alien, int run, int near) {
    const int speed = alien.velocity.x;
    const int after_braking = run - speed * std::abs(speed) / (2 * grip_of(state, alien));
    return std::abs(after_braking) <= near ? 0 : way_of(after_braking) * full_stick;
}

/// It leaps a hatch that its run goes beyond.
Stride run_along(const State& state, const Alien& alien, int run, int near) {
    constexpr int take_off = 350;
    const int push = push_over(state, alien, run, near);
    const bool is_at_edge = alien.at.y == upper_floor && push != 0 &&
                            !state.house.has_deck(alien.at.x + way_of(push) * take_off);
    return {.x = push, .jumps = is_at_edge && std::abs(run) > cell_width * 3 / 4};
}

/// The push that swims to a height.
int swim_to(const Alien& alien, int height) {
    constexpr int level = 150;
    const int gap = height - alien.at.y - 6 * alien.velocity.y;
    return std::abs(gap) <= level ? 0 : way_of(gap) * full_stick;
}

Stride stride_to_goal(const State& state, const Alien& alien, ivec2 goal, int run, int near) {
    constexpr int table_take_off = 2000;
    constexpr int near_on_table = 600;
    const bool is_on_table = goal.y > floor_of(goal);
    Stride stride = run_along(state, alien, run, is_on_table ? near_on_table : near);
    if (state.conditions.is_weightless) {
        return {.x = stride.x, .y = swim_to(alien, goal.y + 200)};
    }
    if (is_on_table) {
        stride.jumps = stride.jumps ||
                       (std::abs(run) < table_take_off && alien.at.y < goal.y && alien.is_standing);
    } else if (alien.at.y > goal.y && lift_at(state, alien) == nothing) {
        stride.y = -full_stick;
    }
    return stride;
}

Stride stride_to_passage(const State& state, const Alien& alien, const Leg& leg) {
    constexpr int climbing_take_off = 700;
    const bool is_weightless = state.conditions.is_weightless;
    const bool is_near = std::abs(leg.run) < cell_width / 2;
    const int floor = floor_of(alien.at);
    Stride stride = run_along(state, alien, leg.run, near_passage);
    if (leg.passage == Passage::climb) {
        stride.jumps = std::abs(leg.run) < climbing_take_off && alien.is_standing;
        stride.y = is_weightless && is_near ? full_stick : 0;
    } else if (!is_near) {
        stride.y = is_weightless ? swim_to(alien, floor + 200) : 0;
    } else {
        const bool is_at_door =
            lift_at(state, alien) != nothing || tube_at(state, alien) != nothing;
        const bool goes_up = leg.passage == Passage::tube || floor == 0;
        stride.y = is_at_door && goes_up && !alien.has_just_left_tube ? full_stick : -full_stick;
    }
    stride.jumps = stride.jumps && !is_weightless;
    return stride;
}

} // namespace

int ticks_to(const State& state, const Routes& routes, const Alien& alien, ivec2 goal) {
    const int for_table = goal.y > floor_of(goal) && goal.y != alien.at.y ? table_ticks : 0;
    const int speed = state.speed_of(alien);
    const int way = way_of(state.house.ring.gap(alien.at.x, goal.x));
    const int over_ground = std::max(speed + way * state.conditions.drift, speed / 4);
    return routes.ticks_between(alien.at, goal) * 100 / over_ground + for_table;
}

Stride stride_toward(const State& state, const Routes& routes, const Alien& alien, ivec2 goal,
                     int near) {
    constexpr int scrambling_height = upper_floor - 450;
    Leg leg = routes.first_leg(alien.at, goal);
    if (is_in_hatch(alien) && leg.passage == Passage::climb) {
        if (alien.late_jump_ticks > 0 && !state.conditions.is_weightless) {
            return {.jumps = true};
        }
        if (alien.at.y >= scrambling_height && !state.conditions.is_weightless) {
            leg = routes.first_leg({alien.at.x, upper_floor}, goal);
            return {.x = way_of(leg.run) * full_stick};
        }
    } else if (is_in_hatch(alien)) {
        return {.y = -full_stick};
    }
    return leg.passage == Passage::arrive ? stride_to_goal(state, alien, goal, leg.run, near)
                                          : stride_to_passage(state, alien, leg);
}

} // namespace oddjobs::dust_up
