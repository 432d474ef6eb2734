#include "oddjobs/jobs/bin_day/rules/gadgets.hpp"

#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;
using benday::within;

constexpr int stretch_ticks = to_ticks(0.5f);
constexpr int swing_ticks = to_ticks(0.8f);
constexpr int spray_ticks = to_ticks(0.8f);

bool is_waiting_bin(const Load& load) {
    return load.kind == LoadKind::bin &&
           (load.state == LoadState::standing || load.state == LoadState::spilled);
}

bool needs_bins_for_tricks(const State& state) {
    return std::ranges::any_of(standings(state), [](const Standing& standing) {
        const Aim aim = standing.incentive.aim;
        return !standing.met && (aim == Aim::long_throws || aim == Aim::passes);
    });
}

/// An arm never snatches a bin from under a worker's nose, or from the other arm.
bool is_spoken_for(const World& world, int index) {
    constexpr float about_to_lift = 3;
    const auto is_beside = [&](const Worker& worker) {
        return within(worker.position, world.loads[index].position, about_to_lift);
    };
    return std::ranges::any_of(world.crew, is_beside) ||
           std::ranges::count(world.truck.arms, index, &Arm::load) > 0;
}

/// The one in reach that is furthest back, and so the likeliest to be missed, or `none`.
int bin_to_grab(const State& state) {
    // While the crew need bins for throws or passes, it takes only those that they have left.
    constexpr float left_behind = -9;
    constexpr float beside_cab = 3;
    const World& world = state.world;
    const Footprint body = truck_body(world.truck.pose);
    float rearmost = needs_bins_for_tricks(state) ? left_behind : beside_cab;
    int best = none;
    for (int index = 0; index < std::ssize(world.loads); ++index) {
        const Load& load = world.loads[index];
        const float ahead = body.to_local(load.position).x;
        if (is_waiting_bin(load) && ahead < rearmost &&
            within(load.position, body.centre, state.tuning().gear.grabber.reach) &&
            !is_spoken_for(world, index)) {
            rearmost = ahead;
            best = index;
        }
    }
    return best;
}

void work_arm(State& state, Arm& arm) {
    const int clock = state.world.clock;
    if (arm.load == none) {
        if (clock >= arm.ready_at) {
            arm.load = bin_to_grab(state);
            arm.stretch = state.timer(stretch_ticks);
        }
        return;
    }
    const Load& bin = state.world.loads[arm.load];
    if (arm.has_hold) {
        if (bin.state != LoadState::thrown) {
            arm = {.ready_at = clock + state.tuning().gear.grabber.rest_ticks};
        }
    } else if (!is_waiting_bin(bin)) {
        arm = {};
    } else if (!arm.stretch.is_running(clock)) {
        arm.has_hold = true;
        state.announce({Happening::grabbed, bin.position});
        swing_into_hopper(state, arm.load, swing_ticks);
    }
}

void work_cannon(State& state) {
    World& world = state.world;
    Cannon& cannon = world.truck.cannon;
    const Tuning::Gadget& tuning = state.tuning().gear.cannon;
    if (cannon.fire != none && !cannon.spray.is_running(world.clock)) {
        if (world.fires[cannon.fire].state == FireState::burning) {
            dampen_fire(state, cannon.fire, none);
        }
        cannon = {.ready_at = world.clock + tuning.rest_ticks};
    }
    if (cannon.fire != none || world.clock < cannon.ready_at) {
        return;
    }
    const auto fire = std::ranges::find_if(world.fires, [&](const Fire& each) {
        return each.state == FireState::burning &&
               within(each.position, world.truck.pose.position, tuning.reach);
    });
    if (fire != world.fires.end()) {
        cannon.fire = static_cast<int>(fire - world.fires.begin());
        cannon.spray = state.timer(spray_ticks);
        state.announce({Happening::cannon_fired, fire->position});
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

void work_gadgets(State& state) {
    const Gear& gear = state.level->extras.truck;
    for (int arm = 0; arm < gear.count(PowerUp::grabber_arm); ++arm) {
        work_arm(state, state.world.truck.arms.at(arm));
    }
    if (gear.has(PowerUp::water_cannon)) {
        work_cannon(state);
    }
    for (Worker& worker : state.world.crew) {
        top_up_bucket(state.world, worker);
    }
}

} // namespace oddjobs::bin_day
