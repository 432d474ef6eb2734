#include "oddjobs/jobs/bin_day/rules/crew.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::direction_of;
using benday::seconds_per_tick;
using benday::to_ticks;

constexpr int safe_ticks = to_ticks(1.5f);

float top_speed(const State& state, int seat) {
    const Load* held = load_held(state.world, seat);
    const Worker& worker = state.world.crew[seat];
    const bool is_laden =
        (held != nullptr && held->kind == LoadKind::bin) || worker.carrying != none;
    const bool is_bogged = is_in(state.world, ZoneKind::boggy, worker.position);
    const float speed = running_speed(*state.level, seat, is_laden) * (is_bogged ? 0.5f : 1);
    switch (worker.doing) {
    case Doing::nothing:
    case Doing::pulling:
        return speed;
    case Doing::helping:
    case Doing::cranking:
    case Doing::knocked_out:
    case Doing::tumbling:
    case Doing::flattened:
        return 0;
    default:
        return speed / 3;
    }
}

void accelerate(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const Tuning::Crew& tuning = state.tuning().crew;
    if (worker.dash.is_running(state.world.clock)) {
        worker.velocity = worker.facing * tuning.dash_speed;
        return;
    }
    const vec2 change = worker.stick * top_speed(state, seat) - worker.velocity;
    constexpr float sprawling_grip = 0.22f;
    const bool is_sprawling = worker.doing == Doing::tumbling || worker.doing == Doing::flattened;
    const float grip = is_sprawling ? sprawling_grip : state.world.conditions.grip;
    worker.velocity += benday::limited(change, tuning.acceleration * grip * seconds_per_tick);
}

vec2 out_of_disc(vec2 point, vec2 centre, float radius) {
    if (!benday::within(point, centre, radius)) {
        return point;
    }
    return centre + direction_of(point - centre) * radius;
}

/// Bins and mates give way softly, so that nobody is ever walled in by them.
vec2 jostled(const World& world, int seat, vec2 wanted) {
    // However a worker is hemmed in, it keeps over half of its speed.
    const float step = glm::length(world.crew[seat].velocity) * seconds_per_tick;
    const float most_push = world.crew[seat].stick == vec2{} ? 0.06f : 0.4f * step;
    vec2 clear = wanted;
    for (const Load& load : world.loads) {
        if (load.state == LoadState::standing && load.kind != LoadKind::bucket) {
            clear = out_of_disc(clear, load.position, load.is_heavy() ? 1.3f : 0.8f);
        }
    }
    for (int mate = 0; mate < std::ssize(world.crew); ++mate) {
        if (mate != seat && world.crew[mate].is_up()) {
            clear = out_of_disc(clear, world.crew[mate].position, 2 * worker_radius);
        }
    }
    return wanted + benday::limited(clear - wanted, most_push);
}

void walk(State& state, int seat) {
    accelerate(state, seat);
    Worker& worker = state.world.crew[seat];
    const Conditions& conditions = state.world.conditions;
    const vec2 step = (worker.velocity + conditions.drift) * seconds_per_tick;
    vec2 wanted = jostled(state.world, seat, worker.position + step);
    for (const Zone& zone : conditions.zones) {
        if (zone.kind == ZoneKind::solid) {
            wanted = zone.area.push_out(wanted, zone.radius + worker_radius);
        }
    }
    worker.position = clear_place(state, worker.position, wanted, worker_radius);
}

void fly_back(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const vec2 home =
        place_beside_truck(state.town(), state.world.truck.pose, state.level->place_of(seat));
    const auto ticks_left = static_cast<float>(worker.busy.end - state.world.clock);
    worker.position += (home - worker.position) / std::max(ticks_left - 1, 1.0f);
    worker.velocity = {};
}

void check_straying(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const bool is_inside = play_area(state.world.truck.pose).contains(worker.position);
    worker.stray_ticks = is_inside ? 0 : worker.stray_ticks + 1;
    if (worker.stray_ticks < state.tuning().crew.stray_ticks) {
        return;
    }
    put_down(state, seat);
    if (worker.doing == Doing::knocked_out) {
        get_up(state, seat);
    }
    worker.stray_ticks = 0;
    start_doing(state, seat, Doing::returning, to_ticks(0.9f));
    state.announce({Happening::brought_back, worker.position, seat});
}

void run_timers(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const Tuning::Crew& tuning = state.tuning().crew;
    if (worker.doing != Doing::driving && !worker.busy.is_running(state.world.clock)) {
        if (worker.doing == Doing::knocked_out) {
            get_up(state, seat);
        }
        worker.doing = Doing::nothing;
    }
    const bool is_hurt = worker.health > 0 && worker.health < most_health(state, seat);
    if (is_hurt && state.world.clock >= worker.heal_at) {
        ++worker.health;
        worker.heal_at = state.world.clock + tuning.heal_ticks;
    }
}

} // namespace

vec2 place_beside_truck(const Town& town, benday::Pose truck, int seat) {
    // They line up on the side that the camera sees.
    const float side = glm::dot(benday::right_of(truck.forward), screen_up) < 0 ? 1 : -1;
    const vec2 place{2 - 2.2f * static_cast<float>(seat), 3.4f * side};
    return town.keep_clear(truck.position, truck_body(truck).to_world(place), worker_radius);
}

int most_health(const State& state, int seat) {
    const int helmets = state.level->extras.crew.at(seat).count(PowerUp::helmet);
    return state.tuning().crew.health + helmets * state.tuning().gear.helmet_health;
}

bool is_in(const World& world, ZoneKind kind, vec2 place) {
    return std::ranges::any_of(world.conditions.zones, [&](const Zone& zone) {
        return zone.kind == kind && zone.contains(place);
    });
}

void start_doing(State& state, int seat, Doing doing, int ticks) {
    state.world.crew[seat].doing = doing;
    state.world.crew[seat].busy = state.timer(ticks);
}

void hurt_worker(State& state, int seat, vec2 from, Happening how) {
    constexpr float knock_back_speed = 10;
    Worker& worker = state.world.crew[seat];
    const int clock = state.world.clock;
    if (!worker.is_up() || clock < worker.safe_until) {
        return;
    }
    put_down(state, seat, true);
    --worker.health;
    worker.safe_until = clock + safe_ticks;
    worker.heal_at = clock + state.tuning().crew.heal_ticks;
    worker.dash = {};
    worker.velocity = direction_of(worker.position - from) * knock_back_speed;
    state.announce({how, worker.position, seat});
    if (worker.health > 0) {
        start_doing(state, seat, Doing::flinching, to_ticks(0.35f));
        return;
    }
    start_doing(state, seat, Doing::knocked_out, state.tuning().crew.knocked_out_ticks);
    ++state.world.tally.knock_outs;
    state.announce({Happening::knocked_out, worker.position, seat});
}

void get_up(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    start_doing(state, seat, Doing::nothing, 0);
    worker.health = most_health(state, seat);
    worker.safe_until = state.world.clock + safe_ticks;
    state.announce({Happening::got_up, worker.position, seat});
}

void move_worker(State& state, int seat) {
    if (is_aloft(state.world.crew[seat].doing)) {
        move_aloft(state, seat);
        return;
    }
    run_timers(state, seat);
    if (state.world.crew[seat].doing == Doing::returning) {
        fly_back(state, seat);
        return;
    }
    if (state.world.crew[seat].doing == Doing::driving) {
        state.world.crew[seat].position = cab_of(state.world.truck.pose);
        state.world.crew[seat].facing = state.world.truck.pose.forward;
        return;
    }
    // A heavy load moves its carriers itself.
    const Load* held = load_held(state.world, seat);
    if (!held || !held->is_heavy()) {
        walk(state, seat);
    }
    check_straying(state, seat);
    if (state.world.crew[seat].is_up()) {
        vault_hedges(state, seat);
    }
}

} // namespace oddjobs::bin_day
