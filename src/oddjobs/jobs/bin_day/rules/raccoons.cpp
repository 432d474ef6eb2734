#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::direction_of;
using benday::to_ticks;
using benday::within;

constexpr float raccoon_radius = 0.4f;
constexpr float starts_bite = 1.3f;
constexpr float bite_reach = 1.7f;
constexpr float provoked_within = 3.5f;
constexpr float roams = 11;
constexpr int bins_before_people = 2;

int nearest_worker(const World& world, vec2 from, float distance) {
    return nearest_of(world.crew, from, distance,
                      [](const Worker& worker) { return worker.is_up(); });
}

int nearest_bin(const World& world, vec2 from, float distance) {
    return nearest_of(world.loads, from, distance, [](const Load& load) {
        return load.kind == LoadKind::bin && load.state == LoadState::standing &&
               load.contents != Contents::prize;
    });
}

void start(State& state, Raccoon& raccoon, Mischief mischief, int ticks) {
    raccoon.mischief = mischief;
    raccoon.timer = state.timer(ticks);
    raccoon.velocity = {};
}

void come_out(State& state, Raccoon& raccoon) {
    start(state, raccoon, Mischief::resting, to_ticks(0.6f));
    state.announce({Happening::raccoon_appeared, raccoon.position});
}

/// Runs at a place, and says whether it is there.
bool run_to(const State& state, Raccoon& raccoon, vec2 place) {
    raccoon.facing = direction_of(place - raccoon.position, raccoon.facing);
    raccoon.velocity = raccoon.facing * state.tuning().raccoons.speed;
    return within(raccoon.position, place, starts_bite);
}

void prowl(State& state, Raccoon& raccoon) {
    const World& world = state.world;
    const bool wants_bin = raccoon.bins_tipped < bins_before_people;
    const int bin = wants_bin ? nearest_bin(world, raccoon.position, roams) : none;
    const int seat = nearest_worker(world, raccoon.position, bin == none ? roams : provoked_within);
    raccoon.velocity = {};
    if (seat != none) {
        if (run_to(state, raccoon, world.crew[seat].position)) {
            start(state, raccoon, Mischief::winding_up, state.tuning().raccoons.wind_up_ticks);
        }
    } else if (bin != none && run_to(state, raccoon, world.loads[bin].position)) {
        start(state, raccoon, Mischief::tipping, to_ticks(1.2f));
    }
}

/// What happens when a raccoon's timer runs out.
void finish(State& state, Raccoon& raccoon) {
    const Mischief was = raccoon.mischief;
    if (was == Mischief::fleeing) {
        start(state, raccoon, Mischief::gone, 0);
        return;
    }
    if (was == Mischief::resting || was == Mischief::reeling) {
        start(state, raccoon, Mischief::prowling, 0);
        return;
    }
    start(state, raccoon, Mischief::resting, to_ticks(0.9f));
    const int bin = nearest_bin(state.world, raccoon.position, bite_reach);
    const int seat = nearest_worker(state.world, raccoon.position, bite_reach);
    if (was == Mischief::tipping && bin != none) {
        ++raccoon.bins_tipped;
        state.world.loads[bin].state = LoadState::spilled;
        state.announce({Happening::spilled, state.world.loads[bin].position});
    } else if (was == Mischief::winding_up && seat != none) {
        hurt_worker(state, seat, raccoon.position, Happening::bitten);
    }
}

void move_raccoon(State& state, Raccoon& raccoon) {
    if (raccoon.mischief == Mischief::prowling) {
        prowl(state, raccoon);
    } else if (!raccoon.timer.is_running(state.world.clock)) {
        finish(state, raccoon);
    }
    const vec2 wanted = raccoon.position + raccoon.velocity * benday::seconds_per_tick;
    if (raccoon.mischief == Mischief::fleeing) {
        raccoon.position = wanted;
    } else if (raccoon.is_at_large()) {
        raccoon.position = clear_place(state, raccoon.position, wanted, raccoon_radius);
    }
}

} // namespace

int raccoon_in_reach(const State& state, int seat) {
    const vec2 from = state.world.crew[seat].position;
    const float metres = whack_reach(*state.level, seat);
    return nearest_of(state.world.raccoons, from, metres, [](const Raccoon& raccoon) {
        return raccoon.is_at_large() && raccoon.mischief != Mischief::reeling;
    });
}

void whack_raccoon(State& state, int index, int seat, int points) {
    constexpr float knock_back_speed = 5;
    constexpr float flight_speed = 11;
    Raccoon& raccoon = state.world.raccoons[index];
    const vec2 away = direction_of(raccoon.position - state.world.crew[seat].position);
    raccoon.health -= points;
    if (raccoon.health > 0) {
        start(state, raccoon, Mischief::reeling, to_ticks(0.35f));
        raccoon.velocity = away * knock_back_speed;
        state.announce({Happening::whacked, raccoon.position, seat});
        return;
    }
    start(state, raccoon, Mischief::fleeing, to_ticks(1.1f));
    raccoon.velocity = away * flight_speed;
    ++state.world.tally.done[Work::pest];
    state.announce(
        {Happening::raccoon_fled, raccoon.position, seat, state.tuning().pay.work[Work::pest]});
}

Raccoon& add_raccoon(State& state, vec2 position) {
    Raccoon& raccoon = state.world.raccoons.emplace_back(
        Raccoon{.position = position, .health = state.tuning().raccoons.health});
    come_out(state, raccoon);
    return raccoon;
}

void move_raccoons(State& state) {
    // Those left far behind stand still, where nobody sees them.
    constexpr float awake_within = 45;
    const vec2 truck = state.world.truck.pose.position;
    for (Raccoon& raccoon : state.world.raccoons) {
        if (raccoon.mischief == Mischief::hiding) {
            if (within(raccoon.position, truck, state.tuning().raccoons.appear_distance)) {
                come_out(state, raccoon);
            }
        } else if (raccoon.mischief != Mischief::gone &&
                   within(raccoon.position, truck, awake_within)) {
            move_raccoon(state, raccoon);
        }
    }
}

} // namespace oddjobs::bin_day
