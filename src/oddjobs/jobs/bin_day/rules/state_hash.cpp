#include "benday/core/hash.hpp"
#include "oddjobs/jobs/bin_day/rules/rules.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Hasher;

void add(Hasher& hasher, std::initializer_list<vec2> points) {
    for (const vec2 point : points) {
        hasher.add(point.x, point.y);
    }
}

void add(Hasher& hasher, const Truck& truck) {
    add(hasher, {truck.pose.position, truck.pose.forward});
    hasher.add(truck.leg, truck.along, truck.speed, truck.halt.end, truck.brake_ready_at);
    for (const Leg leg : truck.plan->route) {
        hasher.add(leg.tile.x, leg.tile.y, leg.heading);
    }
}

void add(Hasher& hasher, const Worker& worker) {
    add(hasher, {worker.position, worker.velocity, worker.facing, worker.stick});
    hasher.add(worker.health, worker.holding, worker.doing, worker.busy.end, worker.dash.end);
    hasher.add(worker.safe_until, worker.heal_at, worker.stray_ticks);
    hasher.add(worker.held.bits(), worker.waiting.bits(), worker.waiting_until);
    hasher.add(worker.pointing, worker.pointing_until);
}

void add(Hasher& hasher, const Load& load) {
    add(hasher, {load.position, load.thrown_from, load.target.position});
    hasher.add(load.kind, load.state, load.full, load.was_passed, load.is_long_throw);
    hasher.add(load.carriers[0], load.carriers[1], load.timer.start, load.timer.end);
    hasher.add(load.thrower, load.target.kind, load.target.index);
}

void add(Hasher& hasher, const Fire& fire) {
    add(hasher, {fire.position});
    hasher.add(fire.state, fire.size, fire.grows_at);
}

void add(Hasher& hasher, const Raccoon& raccoon) {
    add(hasher, {raccoon.position, raccoon.velocity, raccoon.facing});
    hasher.add(raccoon.mischief, raccoon.timer.end, raccoon.health, raccoon.bins_tipped);
}

template <typename Item>
void add_all(Hasher& hasher, const std::vector<Item>& items) {
    hasher.add(items.size());
    for (const Item& item : items) {
        add(hasher, item);
    }
}

void add_gear(Hasher& hasher, const State& state) {
    const Ledger& ledger = state.ledger;
    const Truck& truck = state.world.truck;
    hasher.add(ledger.rewinds, ledger.is_rewinding, ledger.runaway);
    hasher.add(ledger.rewind.from_clock, ledger.rewind.to_clock, ledger.rewind.playing.end);
    hasher.add(truck.driver, truck.is_off_track);
    hasher.add(truck.cannon.fire, truck.cannon.spray.end, truck.cannon.ready_at);
    for (const Arm& arm : truck.arms) {
        hasher.add(arm.load, arm.has_hold, arm.stretch.end, arm.ready_at);
    }
    for (const Worker& worker : state.world.crew) {
        hasher.add(worker.spare_pours);
    }
}

} // namespace

std::uint64_t hash_of(const State& state) {
    const World& world = state.world;
    Hasher hasher;
    hasher.add(state.ledger.tick, state.ledger.events_so_far, world.clock, world.ending);
    add(hasher, world.truck);
    add_all(hasher, world.crew);
    add_all(hasher, world.loads);
    add_all(hasher, world.fires);
    add_all(hasher, world.raccoons);
    for (const int done : world.tally.done.values) {
        hasher.add(done);
    }
    for (const int earned : world.tally.earned) {
        hasher.add(earned);
    }
    hasher.add(world.tally.long_throws, world.tally.passes, world.tally.knock_outs,
               world.tally.pay);
    // On a day without gear, none of this ever changes.
    if (state.level->extras != Extras{}) {
        add_gear(hasher, state);
    }
    return hasher.result();
}

} // namespace oddjobs::bin_day
