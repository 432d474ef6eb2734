#include "oddjobs/jobs/bin_day/rules/tossing.hpp"

#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;

constexpr int swallowed_ticks = to_ticks(0.45f);

/// The seat of whoever carries a worker, or `none`.
int carrier_of(const World& world, int seat) {
    const auto carrier = std::ranges::find(world.crew, seat, &Worker::carrying);
    return carrier == world.crew.end() ? none : static_cast<int>(carrier - world.crew.begin());
}

vec2 footing_near(const State& state, vec2 from, vec2 wanted) {
    return clear_place(state, from, wanted, worker_radius);
}

void go_under(State& state, int seat, Happening how) {
    Worker& worker = state.world.crew[seat];
    start_doing(state, seat, Doing::swallowed, swallowed_ticks);
    worker.velocity = {};
    worker.dash = {};
    ++state.world.tally.accidents.at(seat);
    state.announce({how, worker.position, seat});
}

/// A bin that goes in with a worker is emptied, which is one way to do it.
void land_in_hopper(State& state, int seat) {
    const Load* held = load_held(state.world, seat);
    if (held != nullptr && held->kind == LoadKind::bin) {
        feed_truck(state, state.world.crew[seat].holding, seat, state.world.crew[seat].landing);
    }
    go_under(state, seat, Happening::swallowed);
}

void touch_down(State& state, int seat) {
    constexpr float underfoot = 1;
    Worker& worker = state.world.crew[seat];
    worker.position = footing_near(state, worker.position, worker.position);
    worker.steady_until = state.world.clock + state.tuning().accidents.immunity_ticks;
    start_doing(state, seat, Doing::nothing, 0);
    state.announce({Happening::landed, worker.position, seat});
    for (int mate = 0; mate < std::ssize(state.world.crew); ++mate) {
        if (benday::within(state.world.crew[mate].position, worker.position, underfoot)) {
            bowl_over(state, mate, worker.facing);
        }
    }
}

void fly_on(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const bool is_for_hopper = worker.landing.kind == TargetKind::hopper;
    if (is_for_hopper) {
        worker.landing.position = hopper_of(state.world.truck.pose);
    }
    const float progress = worker.busy.progress(static_cast<float>(state.world.clock));
    worker.position = glm::mix(worker.flown_from, worker.landing.position, progress);
    if (!worker.busy.is_running(state.world.clock)) {
        (is_for_hopper ? land_in_hopper : touch_down)(state, seat);
    }
}

void come_up(State& state, int seat) {
    constexpr float spits = 5;
    Worker& worker = state.world.crew[seat];
    Target landing{.position = worker.landing.position};
    if (worker.landing.kind == TargetKind::hopper) {
        const benday::Pose truck = state.world.truck.pose;
        worker.flown_from = hopper_of(truck);
        landing.position =
            footing_near(state, truck.position, hopper_of(truck) - truck.forward * spits);
    }
    worker.position = worker.flown_from;
    leap(state, seat, landing);
    state.announce({Happening::spat_out, worker.position, seat});
}

bool holds_work(const World& world, const Yard& yard) {
    return std::ranges::any_of(world.loads, [&](const Load& load) {
        return load.kind == LoadKind::bin && (load.lies() || load.state == LoadState::carried) &&
               yard.area.contains(load.position);
    });
}

} // namespace

void lift_mate(State& state, int seat, int mate) {
    Worker& lifted = state.world.crew[mate];
    state.world.crew[seat].carrying = mate;
    start_doing(state, mate, Doing::carried, state.tuning().accidents.carry_ticks);
    lifted.velocity = {};
    lifted.dash = {};
    state.announce({Happening::lifted_mate, lifted.position, seat});
}

void drop_mate(State& state, int seat) {
    constexpr float arms_length = 1.2f;
    Worker& worker = state.world.crew[seat];
    if (worker.carrying != none) {
        const vec2 ahead = worker.position + worker.facing * arms_length;
        leap(state, std::exchange(worker.carrying, none),
             {.position = footing_near(state, worker.position, ahead)});
    }
}

void toss_mate(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const Target landing = throw_target(state, seat);
    leap(state, std::exchange(worker.carrying, none), landing);
    state.announce({Happening::tossed_mate, worker.position, seat});
}

void wriggle(State& state, int seat) {
    constexpr int surprised_ticks = to_ticks(0.8f);
    if (state.world.clock >= state.world.crew[seat].busy.start + surprised_ticks) {
        drop_mate(state, carrier_of(state.world, seat));
    }
}

void leap(State& state, int seat, const Target& landing) {
    constexpr int least_ticks = to_ticks(0.3f);
    Worker& worker = state.world.crew[seat];
    const float distance = glm::distance(worker.position, landing.position);
    const int ticks = to_ticks(distance / state.tuning().throwing.speed);
    start_doing(state, seat, Doing::flying, std::max(ticks, least_ticks));
    worker.flown_from = worker.position;
    worker.landing = landing;
    worker.facing = benday::direction_of(landing.position - worker.position, worker.facing);
    worker.velocity = {};
    worker.dash = {};
}

void swallow(State& state, int seat, vec2 exit, vec2 landing) {
    Worker& worker = state.world.crew[seat];
    if (worker.is_up()) {
        put_down(state, seat, true);
        go_under(state, seat, Happening::fell_in);
        worker.flown_from = exit;
        worker.landing = {.position = footing_near(state, exit, landing)};
    }
}

bool may_vault_in(const Level& level) {
    return level.seats == 1 || !level.extras.has_accidents;
}

void vault_hedges(State& state, int seat) {
    constexpr float run_up = 1;
    const Worker& worker = state.world.crew[seat];
    const bool is_dashing = worker.dash.is_running(state.world.clock);
    for (const Yard& yard : state.level->yards) {
        if (yard.has_gate || !yard.area.grown(run_up).contains(worker.position)) {
            continue;
        }
        const bool is_inside = yard.area.contains(worker.position);
        const bool is_done = worker.doing == Doing::nothing && !holds_work(state.world, yard);
        if (is_inside && (is_dashing || is_done)) {
            leap(state, seat, {.position = gate_of(yard) + yard.area.forward * (2 * run_up)});
        } else if (!is_inside && is_dashing && may_vault_in(*state.level) &&
                   holds_work(state.world, yard) &&
                   glm::dot(yard.area.centre - worker.position, worker.facing) > 0) {
            leap(state, seat, {.position = yard.area.centre});
        }
    }
}

void move_aloft(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const bool is_due = !worker.busy.is_running(state.world.clock);
    if (worker.doing == Doing::flying) {
        fly_on(state, seat);
    } else if (worker.doing == Doing::swallowed && is_due) {
        come_up(state, seat);
    } else if (worker.doing == Doing::carried) {
        const int carrier = carrier_of(state.world, seat);
        worker.position = state.world.crew[carrier].position;
        if (is_due) {
            drop_mate(state, carrier);
        }
    }
}

} // namespace oddjobs::bin_day
