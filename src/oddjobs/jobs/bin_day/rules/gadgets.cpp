#include "oddjobs/jobs/bin_day/rules/gadgets.hpp"

#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;
using benday::within;

constexpr int stretch_ticks = to_ticks(0.5f);
constexpr int swing_ticks = to_ticks(0.8f);
constexpr int spray_ticks = to_ticks(0.8f);

/// The first that is fitted and rested, or `none`.
int free_arm(const State& state) {
    for (int index = 0; index < state.level->extras.truck.count(PowerUp::grabber_arm); ++index) {
        const Arm& arm = state.world.truck.arms.at(index);
        if (arm.load == none && state.world.clock >= arm.ready_at) {
            return index;
        }
    }
    return none;
}

void work_arm(State& state, Arm& arm) {
    const int clock = state.world.clock;
    Load& bin = state.world.loads[arm.load];
    if (arm.has_hold) {
        if (bin.state != LoadState::thrown) {
            arm = {.ready_at = clock + state.tuning().gear.grabber.rest_ticks};
        }
    } else if (!bin.lies()) {
        arm = {};
    } else if (!arm.stretch.is_running(clock)) {
        const benday::Pose truck = state.world.truck.pose;
        const vec2 side = bin.is_sorted() ? chute_of(truck, bin.contents) : bin.position;
        arm.has_hold = true;
        bin.thrower = arm.seat;
        state.announce({Happening::grabbed, bin.position});
        send_flying(state, arm.load, intake_for(truck, bin, side), swing_ticks);
    }
}

void work_cannon(State& state) {
    World& world = state.world;
    Cannon& cannon = world.truck.cannon;
    if (cannon.fire != none && !cannon.spray.is_running(world.clock)) {
        if (world.fires[cannon.fire].state == FireState::burning) {
            dampen_fire(state, cannon.fire, cannon.seat);
        }
        cannon = {.ready_at = world.clock + state.tuning().gear.cannon.rest_ticks};
    }
}

void butt_pest(State& state, int seat) {
    constexpr float touching = 1.3f;
    const Worker& worker = state.world.crew[seat];
    const int index = nearest_of(state.world.raccoons, worker.position, touching,
                                 [](const Raccoon& raccoon) { return raccoon.is_at_large(); });
    if (index != none) {
        whack_raccoon(state, index, seat, state.world.raccoons[index].health);
    }
}

void top_up_bucket(World& world, Worker& worker) {
    if (worker.spare_pours == 0 || worker.holding == none) {
        return;
    }
    Load& held = world.loads[worker.holding];
    if (held.kind == LoadKind::bucket && !held.full) {
        held.full = true;
        --worker.spare_pours;
    }
}

} // namespace

void sound_klaxon(State& state, int seat) {
    if (!is_fitted(*state.level, PowerUp::klaxon)) {
        return;
    }
    const vec2 cab = cab_of(state.world.truck.pose);
    state.announce({Happening::honked, cab, seat});
    for (int index = 0; index < std::ssize(state.world.raccoons); ++index) {
        const Raccoon& raccoon = state.world.raccoons[index];
        if (raccoon.is_at_large() &&
            within(raccoon.position, cab, state.tuning().gear.klaxon_reach)) {
            whack_raccoon(state, index, seat, 1);
        }
    }
}

int bin_to_tag(const State& state, int seat) {
    const World& world = state.world;
    if (free_arm(state) == none) {
        return none;
    }
    const auto is_for_arm = [&](const Load& load) {
        const auto index = static_cast<int>(&load - world.loads.data());
        return load.can_be_whacked_away() &&
               within(load.position, world.truck.pose.position,
                      state.tuning().gear.grabber.reach) &&
               std::ranges::count(world.truck.arms, index, &Arm::load) == 0;
    };
    const float metres = whack_reach(*state.level, seat);
    return nearest_of(world.loads, world.crew[seat].position, metres, is_for_arm);
}

void send_arm(State& state, int seat, int bin) {
    state.world.truck.arms.at(free_arm(state)) = {
        .load = bin, .seat = seat, .stretch = state.timer(stretch_ticks)};
}

int fire_for_cannon(const State& state, int seat) {
    const World& world = state.world;
    const Truck& truck = world.truck;
    const vec2 from = world.crew[seat].position;
    if (!is_fitted(*state.level, PowerUp::water_cannon) || truck.cannon.fire != none ||
        world.clock < truck.cannon.ready_at ||
        !within(from, tap_of(truck.pose, from), reach::tap)) {
        return none;
    }
    return nearest_of(world.fires, truck.pose.position, state.tuning().gear.cannon.reach,
                      [](const Fire& fire) { return fire.state == FireState::burning; });
}

void fire_cannon(State& state, int seat, int fire) {
    state.world.truck.cannon = {.fire = fire, .seat = seat, .spray = state.timer(spray_ticks)};
    state.announce({Happening::cannon_fired, state.world.fires[fire].position});
}

void work_gadgets(State& state) {
    for (Arm& arm : state.world.truck.arms) {
        if (arm.load != none) {
            work_arm(state, arm);
        }
    }
    work_cannon(state);
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        Worker& worker = state.world.crew[seat];
        top_up_bucket(state.world, worker);
        if (worker.dash.is_running(state.world.clock) &&
            wears(*state.level, seat, PowerUp::helmet)) {
            butt_pest(state, seat);
        }
    }
}

} // namespace oddjobs::bin_day
