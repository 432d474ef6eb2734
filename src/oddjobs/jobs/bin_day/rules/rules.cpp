#include "oddjobs/jobs/bin_day/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/actions.hpp"
#include "oddjobs/jobs/bin_day/rules/coins.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/driving.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/gadgets.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

void add_work(World& world, const Level& level, int index) {
    const Spot& spot = level.spots[index];
    const vec2 along = direction(turned(spot.facing, 1));
    const auto add_load = [&](LoadKind kind) {
        world.loads.push_back({.kind = kind,
                               .position = spot.position,
                               .spot = index,
                               .contents = spot.contents,
                               .axis = along,
                               .is_hidden = spot.is_hidden});
    };
    switch (spot.work) {
    case Work::bin:
        add_load(LoadKind::bin);
        break;
    case Work::skip:
        add_load(LoadKind::skip);
        break;
    case Work::sofa:
        add_load(LoadKind::sofa);
        break;
    case Work::fire: {
        // It creeps toward the middle of its street, where there is most to burn.
        const vec2 inward = level.town->roads.centre(spot.tile) - spot.position;
        const vec2 creeps = glm::dot(inward, along) < 0 ? -along : along;
        world.fires.push_back({.spot = index, .position = spot.position, .creeps = creeps});
        break;
    }
    case Work::pest:
        world.raccoons.push_back({.spot = index,
                                  .position = spot.position,
                                  .facing = direction(spot.facing),
                                  .health = level.tuning.raccoons.health});
        break;
    }
}

void run_forward(State& state) {
    World& world = state.world;
    if (world.truck.is_off_track) {
        steer_truck(state);
    } else {
        drive_truck(state);
    }
    for (int seat = 0; seat < state.level->seats; ++seat) {
        move_worker(state, seat);
    }
    have_accidents(state);
    move_loads(state);
    burn_fuses(state);
    work_gadgets(state);
    sneeze_coins(state);
    tend_fires(state);
    move_raccoons(state);
    watch_streak(state);
    world.conditions = {};

    if (world.ending == Ending::not_yet && world.clock >= state.deadline()) {
        world.ending = Ending::out_of_time;
    }
    let_storm_strike(state);
}

/// So near to the truck, it comes out by itself.
template <typename Trouble, typename Stage>
void bring_next(const State& state, std::vector<Trouble>& all, Stage Trouble::* stage,
                Stage waiting) {
    constexpr vec2 ahead_and_aside{4, 5.5f};
    const benday::Pose truck = state.world.truck.pose;
    const auto next = std::ranges::find(all, waiting, stage);
    if (next != all.end()) {
        const vec2 wanted = truck_body(truck).to_world(ahead_and_aside);
        next->position = state.town().keep_clear(truck.position, wanted, 1);
    }
}

void knock_out_first_seat(State& state) {
    Worker& worker = state.world.crew.front();
    if (worker.is_up()) {
        worker.health = 1;
        worker.safe_until = 0;
        hurt_worker(state, 0, state.world.truck.pose.position, Happening::bitten);
    }
}

} // namespace

State starting_state(std::shared_ptr<const Level> level) {
    State state{.level = std::move(level)};
    World& world = state.world;
    world.truck = truck_at_depot(*state.level);
    for (int seat = 0; seat < state.level->seats; ++seat) {
        world.crew.push_back({.position = place_beside_truck(state.town(), world.truck.pose,
                                                             state.level->place_of(seat)),
                              .facing = -screen_up,
                              .health = most_health(state, seat)});
    }
    for (int index = 0; index < std::ssize(state.level->spots); ++index) {
        add_work(world, *state.level, index);
    }
    return state;
}

void step(State& state, std::span<const benday::Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.world.crew.size());
    if (state.world.ending != Ending::not_yet) {
        return;
    }
    state.ledger.events.start_tick();
    ++state.ledger.tick;
    if (state.ledger.is_rewinding) {
        run_backward(state, inputs);
        return;
    }
    remember_world(state);
    ++state.world.clock;
    // Whoever acts first wins a tie for a bin, so rivals take turns at it.
    const int first = state.level->scramble ? state.world.clock : 0;
    for (int turn = 0; turn < state.level->seats; ++turn) {
        const int seat = state.level->place_of((first + turn) % state.level->seats);
        act(state, seat, inputs[seat]);
        fire_events(state, inputs[seat]);
    }
    if (!state.ledger.is_rewinding) {
        run_forward(state);
    }
}

void fire_events(State& state, const benday::Input& input) {
    World& world = state.world;
    if (input.fires("fire")) {
        bring_next(state, world.fires, &Fire::state, FireState::waiting);
    }
    if (input.fires("pest")) {
        bring_next(state, world.raccoons, &Raccoon::mischief, Mischief::hiding);
    }
    if (input.fires("knock-out")) {
        knock_out_first_seat(state);
    }
    if (input.fires("halt")) {
        halt_truck(state, 0);
    }
    if (input.fires("rewind")) {
        rewind_time(state, 0);
    }
    if (input.fires("arrival")) {
        world.ending = Ending::arrived;
    }
    if (input.fires("time-up")) {
        world.ending = Ending::out_of_time;
    }
}

} // namespace oddjobs::bin_day
