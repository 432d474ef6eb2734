#include "oddjobs/jobs/bin_day/rules/streak.hpp"

#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

void break_streak(State& state, vec2 position) {
    if (std::exchange(state.world.tally.streak, 0) > 0) {
        state.announce({Happening::streak_broke, position});
    }
}

void lengthen_streak(State& state) {
    Tally& tally = state.world.tally;
    const int times = state.pay_times();
    ++tally.streak;
    tally.best_streak = std::max(tally.best_streak, tally.streak);
    if (state.pay_times() > times) {
        state.announce({Happening::streak_rose, state.world.truck.pose.position});
    }
}

void destroy_bin(State& state, Load& bin) {
    bin.state = LoadState::gone;
    bin.fuse = {};
    state.announce({Happening::bin_burnt, bin.position});
    break_streak(state, bin.position);
}

bool is_being_left(const World& world, const Load& load) {
    constexpr float warning = 7;
    return load.duty == Duty::due && load.lies() && world.tally.streak > 0 &&
           truck_body(world.truck.pose).to_local(load.position).x < -warning &&
           !play_area(world.truck.pose).grown(-warning).contains(load.position);
}

void watch_streak(State& state) {
    const benday::Pose truck = state.world.truck.pose;
    const Tile street = state.town().roads.tile_at(truck.position);
    const Footprint area = play_area(truck);
    for (Load& load : state.world.loads) {
        if (!load.is_waiting_bin() || load.spot == none || load.contents == Contents::prize) {
            continue;
        }
        if (load.duty == Duty::not_yet && state.level->spots[load.spot].tile == street) {
            load.duty = Duty::due;
        } else if (load.duty == Duty::due && !area.contains(load.position)) {
            load.duty = Duty::missed;
            break_streak(state, load.position);
        }
    }
}

} // namespace oddjobs::bin_day
