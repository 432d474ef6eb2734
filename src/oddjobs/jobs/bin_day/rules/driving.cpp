#include "oddjobs/jobs/bin_day/rules/driving.hpp"

#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddjobs::bin_day {
namespace {

using benday::direction_of;
using benday::Pose;
using benday::right_of;
using benday::seconds_per_tick;

/// How far the truck's middle may be from the road's, in metres.
constexpr float leeway = 2;

/// The point of the tile's middle lines that is nearest to a place on the tile.
vec2 road_middle_near(const RoadGrid& roads, vec2 place) {
    const Tile tile = roads.tile_at(place);
    const vec2 offset = place - roads.centre(tile);
    vec2 nearest{};
    for (const Heading arm : benday::all_headings) {
        const vec2 on_arm = direction(arm) * std::max(glm::dot(offset, direction(arm)), 0.0f);
        if (roads.leads(tile, arm) &&
            glm::distance(on_arm, offset) < glm::distance(nearest, offset)) {
            nearest = on_arm;
        }
    }
    return roads.centre(tile) + nearest;
}

/// A parked car narrows the road like a wedge, so the truck slides past it and never butts into it.
vec2 eased_past(const Footprint& car, vec2 road_middle, vec2 place) {
    constexpr float taper = 0.6f;
    constexpr float clearance = 0.2f;
    const vec2 touching = car.half_size + truck_size / 2.0f;
    const float toward_road = std::copysign(1.0f, car.to_local(road_middle).y);
    const vec2 local = car.to_local(place);
    const float beyond = std::max(std::abs(local.x) - touching.x, 0.0f);
    const float gap = touching.y + clearance - taper * beyond;
    if (gap <= 0 || local.y * toward_road >= gap) {
        return place;
    }
    return car.to_world({local.x, gap * toward_road});
}

vec2 kept_on_road(const Town& town, vec2 place) {
    const RoadGrid& roads = town.roads;
    const Tile here = roads.tile_at(place);
    const auto pass_cars_on = [&](Tile tile) {
        for (const Footprint& car : town.plot(tile).cars) {
            place = eased_past(car, roads.centre(tile), place);
        }
    };
    pass_cars_on(here);
    for (const Heading way : benday::all_headings) {
        if (roads.leads(here, way)) {
            pass_cars_on(here + step(way));
        }
    }
    const vec2 middle = road_middle_near(roads, place);
    return middle + benday::limited(place - middle, leeway);
}

/// The street that leaves a leg's tile by its heading.
Footprint lane_of(const RoadGrid& roads, Leg leg) {
    return {.centre = roads.centre(leg.tile), .forward = direction(leg.heading)};
}

/// The way to a point a little further down the lane's middle.
vec2 way_into(const Footprint& lane, vec2 from) {
    constexpr float aims_ahead = 4;
    const float along = std::max(lane.to_local(from).x + aims_ahead, 0.0f);
    return direction_of(lane.to_world({along, 0}) - from);
}

/// A stick that is held roughly along a street means just that, since the camera is turned. Held
/// too early or too late for a side street, it still takes the truck round the corner.
vec2 helped(const RoadGrid& roads, vec2 from, vec2 stick) {
    constexpr float roughly = 0.92f; ///< The cosine of 23°.
    constexpr float off_lane = leeway + 0.05f;
    const float push = glm::length(stick);
    const Tile tile = roads.tile_at(from);
    for (const Heading heading : benday::all_headings) {
        if (glm::dot(stick, direction(heading)) > roughly * push) {
            const Footprint lane = lane_of(roads, {tile, heading});
            const bool is_cornering =
                roads.leads(tile, heading) && std::abs(lane.to_local(from).y) > off_lane;
            return (is_cornering ? way_into(lane, from) : lane.forward) * push;
        }
    }
    return stick;
}

/// Turns toward `push` and rolls on. It can turn on the spot, so it is never stuck.
void roll(State& state, vec2 push, float top_speed) {
    constexpr float dead_zone = 0.15f;
    Truck& truck = state.world.truck;
    Pose& pose = truck.pose;
    const Tuning::Driving& tuning = state.tuning().driving;
    float wanted_speed = 0;
    if (glm::length(push) > dead_zone && !truck.halt.is_running(state.world.clock)) {
        const vec2 way = direction_of(push);
        const float ahead = glm::dot(way, pose.forward);
        const float aside = glm::dot(way, right_of(pose.forward));
        const float most_turn = tuning.turn_rate * seconds_per_tick;
        const float turn =
            ahead < 0 ? std::copysign(most_turn, aside) : std::clamp(aside, -most_turn, most_turn);
        pose.forward = direction_of(pose.forward + right_of(pose.forward) * turn);

        constexpr float crawl = 0.3f;
        wanted_speed = top_speed * glm::length(push) * std::max((1 + ahead) / 2, crawl) *
                       state.world.conditions.truck_pace;
    }
    const float most_change = tuning.acceleration * seconds_per_tick;
    truck.speed += std::clamp(wanted_speed - truck.speed, -most_change, most_change);

    // The kerb pushes back a little harder than the engine, so it wins, but with no jump.
    constexpr float nudge = 0.03f;
    const float metres = truck.speed * seconds_per_tick;
    const vec2 wanted = pose.position + pose.forward * metres;
    const vec2 correction = kept_on_road(state.town(), wanted) - wanted;
    pose.position = wanted + benday::limited(correction, metres + nudge);
}

/// The cheapest way off the truck's tile. It turns back only if no way lies ahead.
Heading best_exit(const Level& level, Pose truck) {
    constexpr int turning_back = 1'000'000;
    const RoadGrid& roads = level.town->roads;
    const Tile tile = roads.tile_at(truck.position);
    Heading best = Heading::north;
    int least = std::numeric_limits<int>::max();
    for (const Heading exit : benday::all_headings) {
        const std::optional<int> onward = roads.leads(tile, exit)
                                              ? level.router.cost_from({tile + step(exit), exit})
                                              : std::nullopt;
        if (!onward) {
            continue;
        }
        const vec2 mouth = roads.centre(tile) + direction(exit) * (tile_size / 2);
        const bool is_behind = glm::dot(mouth - truck.position, truck.forward) < 0;
        const int cost = *onward + (is_behind ? turning_back : 0);
        if (cost < least) {
            least = cost;
            best = exit;
        }
    }
    return best;
}

/// Straight over the tile that the truck is on, and then by the shortest way.
Leg first_leg(const Level& level, Pose truck) {
    return {level.town->roads.tile_at(truck.position), best_exit(level, truck)};
}

void plan_from(State& state, Leg first) {
    const benday::Router& router = state.level->router;
    Route route{first};
    if (first.tile != router.goal()) {
        const Route onward = router.route_from(first.then(first.heading));
        route.insert(route.end(), onward.begin(), onward.end());
    }
    follow_route(state.world.truck, state.town(), std::move(route));
}

/// The plan keeps up, so that the minimap always shows where the truck would go from here.
void drive_by_stick(State& state) {
    const Truck& truck = state.world.truck;
    const vec2 stick = state.world.crew[truck.driver].stick;
    roll(state, helped(state.town().roads, truck.pose.position, stick),
         state.tuning().driving.speed);
    const Leg leg = first_leg(*state.level, truck.pose);
    if (leg != truck.plan.route().front()) {
        plan_from(state, leg);
    }
}

void line_up(State& state) {
    constexpr float straight_enough = 0.95f;
    Truck& truck = state.world.truck;
    const RoadGrid& roads = state.town().roads;
    const Leg leg = truck.plan.route().front();
    const Footprint lane = lane_of(roads, leg);
    const float pace = state.tuning().truck.speed;
    if (leg.tile == state.level->router.goal()) {
        roll(state, direction_of(lane.centre - truck.pose.position), pace);
        return;
    }
    roll(state, way_into(lane, truck.pose.position), pace);

    const Tile tile = roads.tile_at(truck.pose.position);
    const bool is_in_line = glm::dot(truck.pose.forward, lane.forward) > straight_enough &&
                            std::abs(lane.to_local(truck.pose.position).y) <= leeway;
    if (tile == leg.then(leg.heading).tile) {
        plan_from(state, first_leg(*state.level, truck.pose));
    } else if (tile == leg.tile && is_in_line) {
        follow_route(truck, state.town(), truck.plan.route());
        truck.is_off_track = false;
    }
}

} // namespace

void climb_in(State& state, int seat) {
    Truck& truck = state.world.truck;
    Worker& worker = state.world.crew[seat];
    truck.driver = seat;
    truck.is_off_track = true;
    truck.halt = {};
    worker.velocity = {};
    worker.dash = {};
    start_doing(state, seat, Doing::driving, 0);
    plan_from(state, first_leg(*state.level, truck.pose));
    state.announce({Happening::climbed_in, worker.position, seat});
}

void climb_out(State& state, int seat) {
    Truck& truck = state.world.truck;
    Worker& worker = state.world.crew[seat];
    truck.driver = none;
    start_doing(state, seat, Doing::nothing, 0);

    // The driver jumps down on the side that the camera sees.
    const vec2 door = levers_of(truck.pose, truck.pose.position - screen_up);
    const vec2 outside = truck_body(truck.pose).push_out(door, 2 * worker_radius);
    worker.position = state.town().keep_clear(truck.pose.position, outside, worker_radius);
    plan_from(state, first_leg(*state.level, truck.pose));
    state.announce({Happening::climbed_out, worker.position, seat});
}

void steer_truck(State& state) {
    const Truck& truck = state.world.truck;
    if (truck.driver != none) {
        drive_by_stick(state);
    } else {
        line_up(state);
    }
    const vec2 goal = state.town().roads.centre(state.level->router.goal());
    if (benday::within(truck.pose.position, goal, leeway + 1)) {
        state.world.ending = Ending::arrived;
    }
}

} // namespace oddjobs::bin_day
