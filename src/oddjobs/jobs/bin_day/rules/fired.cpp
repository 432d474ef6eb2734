#include "oddjobs/jobs/bin_day/rules/fired.hpp"

#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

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
