#include "oddjobs/jobs/dust_up/rules/chains.hpp"

#include "oddjobs/jobs/dust_up/rules/debris.hpp"
#include "oddjobs/jobs/dust_up/rules/knocks.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::dust_up {
namespace {

constexpr int flood_speed = 90; ///< Millimetres a tick.
constexpr int flattened_ticks = 54;
constexpr int washed_ticks = 42;

/// Knocks down each open cleaner of whom `is_hit` holds.
template <typename Test>
void catch_cleaners(State& state, const Knock& knock, const Test& is_hit) {
    for (int seat = 0; seat < state.seats(); ++seat) {
        const Alien& alien = state.aliens[seat];
        if (alien.side == Side::tidy && alien.is_open() && is_hit(alien.at)) {
            knock_down(state, seat, knock);
        }
    }
}

void topple(State& state, int fallen, const Worker& worker) {
    const ivec2 foot = state.things.at(fallen).at;
    const auto is_under = [&](ivec2 point) {
        return is_under_fall(state.house, foot, worker.direction, point);
    };
    state.report({Happening::toppled, foot, worker.seat, fallen, worker.direction});
    for (int index = 0; index < std::ssize(state.things); ++index) {
        if (is_under(state.things[index].at)) {
            work_on(state, worker, index, full_health);
        }
    }
    catch_cleaners(state, {Happening::flattened, worker.seat, Act::tripped, flattened_ticks},
                   is_under);
}

void run_flood(State& state, Flood& flood) {
    const House& house = state.house;
    const int before = std::exchange(flood.reach, flood.reach + flood_speed);
    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        if (is_washed_away(house, flood.at, flood.reach, thing) &&
            !is_washed_away(house, flood.at, before, thing)) {
            Worker worker = flood.worker;
            worker.direction = way_of(house.ring.gap(flood.at.x, thing.at.x));
            work_on(state, worker, index, full_health);
        }
    }
    catch_cleaners(state, {Happening::slipped, flood.worker.seat, Act::tripped, washed_ticks},
                   [&](ivec2 feet) {
                       const int distance = house.ring.distance(flood.at.x, feet.x);
                       return feet.y == flood.at.y &&
                              std::abs(distance - flood.reach) <= 2 * flood_speed;
                   });
}

void collapse(State& state, Collapse due) {
    const Thing& thing = state.things.at(due.thing);
    ++due.worker.links;
    if (thing.facts().chain == Chain::topples) {
        topple(state, due.thing, due.worker);
        return;
    }
    state.floods.push_back({thing.at, due.worker});
    scatter_debris(state, thing.at, 1, true);
    state.report({Happening::flooded, thing.at, due.worker.seat, due.thing});
}

} // namespace

bool is_under_fall(const House& house, ivec2 foot, int direction, ivec2 point) {
    const int ahead = house.ring.gap(foot.x, point.x) * direction;
    return floor_of(point) == floor_of(foot) && ahead > 0 && ahead <= topple_reach;
}

bool is_washed_away(const House& house, ivec2 source, int reach, const Thing& thing) {
    return thing.facts().effort == Effort::taps && thing.at.y == source.y &&
           house.ring.distance(source.x, thing.at.x) <= reach;
}

void start_collapse(State& state, const Worker& worker, int thing) {
    const Thing& wrecked = state.things.at(thing);
    if (wrecked.facts().chain != Chain::none) {
        state.collapses.push_back(
            {thing, worker, state.terms.leeway(state.tuning.chain_warning_ticks)});
        state.report(
            {wrecked.facts().chain == Chain::topples ? Happening::creaked : Happening::gurgled,
             wrecked.at, worker.seat, thing});
    }
}

void run_chains(State& state) {
    // A collapse may start further ones.
    for (Collapse& pending : std::exchange(state.collapses, {})) {
        if (state.things.at(pending.thing).health > 0) {
            continue;
        }
        if (runs_out(pending.ticks_left)) {
            collapse(state, pending);
        } else {
            state.collapses.push_back(pending);
        }
    }
    for (Flood& flood : state.floods) {
        run_flood(state, flood);
    }
    std::erase_if(state.floods,
                  [&](const Flood& flood) { return flood.reach >= state.tuning.flood_reach; });
}

} // namespace oddjobs::dust_up
