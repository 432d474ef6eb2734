#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Pose;

vec2 on_nearer_side(Pose truck, vec2 from, float ahead) {
    const Footprint body = truck_body(truck);
    return body.to_world({ahead, std::copysign(body.half_size.y, body.to_local(from).y)});
}

std::optional<int> next_junction(const RoadGrid& roads, const Truck& truck) {
    const Route& route = truck.plan.route();
    for (int index = truck.leg + 1; index + 1 < std::ssize(route); ++index) {
        if (roads.is_junction(route[index].tile)) {
            return index;
        }
    }
    return std::nullopt;
}

bool leaves_round(const Route& round, const Fork& fork) {
    const auto junction = std::ranges::find(round, fork.junction);
    return round.end() - junction > 1 && std::next(junction)->heading != fork.chosen;
}

/// A missed turn can lose the day. So the truck stops short of one that nobody has chosen, for a
/// while or until the way is put right.
void doubt_wrong_turn(State& state) {
    constexpr float short_of_tile = tile_size / 2 + 2;
    Truck& truck = state.world.truck;
    const RoadGrid& roads = state.town().roads;
    const std::optional<Fork> fork = next_fork(roads, truck);
    if (!fork || !leaves_round(state.level->round, *fork)) {
        truck.doubt = {};
    } else if (fork->junction.tile != truck.settled &&
               benday::within(truck.pose.position, roads.centre(fork->junction.tile),
                              short_of_tile)) {
        truck.settled = fork->junction.tile;
        truck.doubt = state.timer(state.tuning().truck.doubt_ticks);
        state.announce({Happening::tooted, cab_of(truck.pose)});
    }
}

} // namespace

Footprint truck_body(Pose truck) {
    return {.centre = truck.position, .forward = truck.forward, .half_size = truck_size / 2.0f};
}

vec2 hopper_of(Pose truck) {
    constexpr float behind = 3.1f;
    return truck.position - truck.forward * behind;
}

vec2 cab_of(Pose truck) {
    constexpr float ahead = 2.3f;
    return truck.position + truck.forward * ahead;
}

vec2 levers_of(Pose truck, vec2 from) {
    constexpr float ahead = 2.6f;
    return on_nearer_side(truck, from, ahead);
}

vec2 tap_of(Pose truck, vec2 from) {
    constexpr float ahead = -0.4f;
    return on_nearer_side(truck, from, ahead);
}

Footprint play_area(Pose truck) {
    return {.centre = truck.position, .forward = screen_right, .half_size = {20, 16}};
}

std::optional<Fork> next_fork(const RoadGrid& roads, const Truck& truck) {
    const std::optional<int> index = next_junction(roads, truck);
    if (!index) {
        return std::nullopt;
    }
    return Fork{truck.plan.route()[*index], truck.plan.route()[*index + 1].heading};
}

std::vector<Heading> ways_at(const Level& level, Leg junction) {
    const std::vector<Heading> open = exits(level.town->roads, junction);
    std::vector<Heading> ways;
    for (const Heading way : {Heading::west, Heading::south, Heading::north, Heading::east}) {
        const bool is_open = std::ranges::find(open, way) != open.end();
        if (is_open && level.router.cost_from(junction.then(way))) {
            ways.push_back(way);
        }
    }
    return ways;
}

bool is_on_time(const State& state) {
    const Truck& truck = state.world.truck;
    const float metres = truck.plan.track().length() - truck.along;
    const int sets_off = std::max(state.world.clock, truck.halt.end);
    return state.level->earns_time || !state.level->has_levers() ||
           sets_off + benday::to_ticks(metres / state.tuning().truck.speed) <= state.deadline();
}

void follow_route(Truck& truck, const Town& town, Route route) {
    truck.plan = Plan(town, {std::move(route), truck.pose});
    truck.leg = 0;
    truck.along = 0;
}

Truck truck_at_depot(const Level& level) {
    Truck truck{
        .pose = {level.town->roads.centre(level.depot.tile), direction(level.depot.heading)}};
    follow_route(truck, *level.town, level.router.route_from(level.depot));
    return truck;
}

void change_way(State& state, int seat, int steps) {
    Truck& truck = state.world.truck;
    const RoadGrid& roads = state.town().roads;
    const std::optional<int> index = next_junction(roads, truck);
    if (!index) {
        return;
    }
    const Route& old = truck.plan.route();
    const Leg junction = old[*index];
    const std::vector<Heading> ways = ways_at(*state.level, junction);
    const auto chosen = std::ranges::find(ways, old[*index + 1].heading) - ways.begin();
    const Heading way = ways[(chosen + steps + std::ssize(ways)) % std::ssize(ways)];

    Route route(old.begin() + truck.leg, old.begin() + *index + 1);
    const Route onward = state.level->router.route_from(junction.then(way));
    route.insert(route.end(), onward.begin(), onward.end());
    follow_route(truck, state.town(), std::move(route));
    truck.settled = junction.tile;
    state.announce({Happening::way_changed, truck.pose.position, seat});
}

bool can_halt(const World& world) {
    return world.clock >= world.truck.brake_ready_at;
}

void halt_truck(State& state, int seat) {
    Truck& truck = state.world.truck;
    truck.halt = state.timer(halt_ticks(*state.level));
    truck.brake_ready_at = truck.halt.end + brake_rest_ticks(*state.level);
    state.announce({Happening::halted, truck.pose.position, seat});
}

void drive_truck(State& state) {
    doubt_wrong_turn(state);
    Truck& truck = state.world.truck;
    const Tuning::Truck& tuning = state.tuning().truck;
    const bool is_held =
        truck.halt.is_running(state.world.clock) || truck.doubt.is_running(state.world.clock);
    const float wanted = is_held ? 0 : tuning.speed * state.world.conditions.truck_pace;
    const float most_change = tuning.acceleration * benday::seconds_per_tick;
    truck.speed += std::clamp(wanted - truck.speed, -most_change, most_change);
    truck.along += truck.speed * benday::seconds_per_tick;
    truck.pose = truck.plan.track().at(truck.along);

    const Route& route = truck.plan.route();
    const Tile tile = state.town().roads.tile_at(truck.pose.position);
    if (truck.leg + 1 < std::ssize(route) && route[truck.leg + 1].tile == tile) {
        ++truck.leg;
    }
    if (truck.along >= truck.plan.track().length()) {
        state.world.ending = Ending::arrived;
    }
}

} // namespace oddjobs::bin_day
