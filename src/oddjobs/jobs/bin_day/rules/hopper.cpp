#include "oddjobs/jobs/bin_day/rules/hopper.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;

void bounce_off(State& state, int index, int seat, vec2 way) {
    constexpr float rebound = 3.5f;
    Load& load = state.world.loads[index];
    release_carriers(state.world, load);
    load.thrower = seat;
    send_flying(state, index, {.position = load.position + way * rebound}, to_ticks(0.5f));
}

void overfill(State& state, int index, int seat) {
    const benday::Pose truck = state.world.truck.pose;
    state.announce({Happening::overfilled, hopper_of(truck), seat});
    bounce_off(state, index, seat, -truck.forward);
    spray_slops(state);
}

int pay_for(State& state, Load& load) {
    const Tuning::Pay& rates = state.tuning().pay;
    int pay = rates.work[load.work()] + collect_pass_bonus(state, load);
    pay += load.is_sorted() ? rates.sorted : 0;
    pay += load.contents == Contents::prize ? rates.prize : 0;
    return pay + (load.is_long_throw ? rates.long_throw : 0);
}

void empty_out(State& state, int index, int seat) {
    constexpr int going_home_ticks = to_ticks(1);
    constexpr int heavy_fill = 3;
    World& world = state.world;
    Load& load = world.loads[index];
    release_carriers(world, load);
    load.full = false;
    // Only what has a spot and can be used again is handed back.
    const bool goes_home = load.spot != none && load.kind != LoadKind::sofa;
    load.state = goes_home ? LoadState::going_home : LoadState::gone;
    load.thrown_from = load.position;
    load.timer = state.timer(going_home_ticks);
    if (state.level->pieces.has(Piece::crusher) && !load.is_sorted()) {
        const int fill = world.truck.fill + (load.is_heavy() ? heavy_fill : 1);
        world.truck.fill = std::min(fill, hopper_capacity(*state.level));
    }
    ++world.tally.done[load.work()];
    world.tally.long_throws += load.is_long_throw ? 1 : 0;
    state.announce({load.is_long_throw ? Happening::long_throw : Happening::emptied, load.position,
                    seat, pay_for(state, load)});
    if (load.kind == LoadKind::bin) {
        lengthen_streak(state);
    }
}

} // namespace

int hopper_capacity(const Level& level) {
    return level.tuning.hopper.bins + level.tuning.hopper.bins_per_seat * level.seats;
}

bool is_hopper_full(const State& state) {
    return state.world.truck.fill >= hopper_capacity(*state.level);
}

bool is_worth_crushing(const State& state) {
    return 2 * state.world.truck.fill >= hopper_capacity(*state.level);
}

bool is_crushing(const World& world) {
    return world.truck.crush.is_running(world.clock);
}

void work_crusher(State& state, int seat) {
    Truck& truck = state.world.truck;
    truck.fill = 0;
    truck.crush = state.timer(state.tuning().hopper.crush_ticks);
    state.announce({Happening::crushed, hopper_of(truck.pose), seat});
}

void spray_slops(State& state) {
    constexpr float spray_radius = 3.6f;
    constexpr std::array<vec2, 3> splats{{{-6, 0}, {-5, 2.4f}, {-5, -2.4f}}};
    const benday::Pose truck = state.world.truck.pose;
    knock_over_all_near(state, hopper_of(truck) - truck.forward, spray_radius, Happening::bowled);
    for (const vec2 splat : splats) {
        leave_puddle(state, truck_body(truck).to_world(splat), true);
    }
}

vec2 chute_of(benday::Pose truck, Contents sort) {
    constexpr vec2 on_right{-1, 1.7f};
    return truck_body(truck).to_world(on_right * vec2{1, sort == Contents::glass ? -1 : 1});
}

Contents chute_facing(benday::Pose truck, vec2 from) {
    return truck_body(truck).to_local(from).y < 0 ? Contents::glass : Contents::paper;
}

bool is_astray(const World& world, const Load& load) {
    return load.is_sorted() && chute_facing(world.truck.pose, load.position) != load.contents;
}

Target intake_for(benday::Pose truck, const Load& load, vec2 from) {
    if (!load.is_sorted()) {
        return {TargetKind::hopper, none, hopper_of(truck)};
    }
    const Contents sort = chute_facing(truck, from);
    return {TargetKind::chute, static_cast<int>(sort), chute_of(truck, sort)};
}

void feed_truck(State& state, int index, int seat, const Target& intake) {
    const benday::Pose truck = state.world.truck.pose;
    Load& load = state.world.loads[index];
    const bool is_chute = intake.kind == TargetKind::chute;
    const bool is_refused = is_chute ? intake.index != static_cast<int>(load.contents)
                                     : load.is_sorted() || is_crushing(state.world);
    load.position = intake.position;
    if (load.contents == Contents::ticking) {
        blow_up(state, index);
    } else if (is_refused) {
        state.announce({Happening::bounced, intake.position, seat});
        bounce_off(state, index, seat, benday::direction_of(intake.position - truck.position));
    } else if (!is_chute && is_hopper_full(state)) {
        overfill(state, index, seat);
    } else {
        empty_out(state, index, seat);
    }
}

} // namespace oddjobs::bin_day
