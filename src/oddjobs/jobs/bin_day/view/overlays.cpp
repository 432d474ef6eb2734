#include "oddjobs/jobs/bin_day/view/overlays.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <numeric>
#include <set>

namespace oddjobs::bin_day {
namespace {

using benday::Chalk;
using benday::Colour;

/// Each kind of route keeps to a line of its own, and a step that several share is drawn once.
void draw_steps(Chalk& chalk, const RoadGrid& roads, std::span<const Route> routes, float aside) {
    std::set<int> drawn;
    for (const Route& route : routes) {
        for (const Leg leg : std::span(route).subspan(1)) {
            const vec2 to = roads.centre(leg.tile) + aside;
            if (drawn.insert(leg_index(roads, leg)).second) {
                chalk.path(std::array{to - direction(leg.heading) * tile_size, to});
            }
        }
    }
}

void draw_routes(Chalk& chalk, const Level& level) {
    constexpr float spacing = 2.2f;
    const RoadGrid& roads = level.town->roads;
    std::vector<Route> viable;
    std::vector<Route> others;
    for (Route& route : all_routes(roads, level.router, level.depot, level.tuning.route.longest)) {
        const bool is_viable = covers(work_along(route, level.spots), demand_of(level.incentives));
        (is_viable ? viable : others).push_back(std::move(route));
    }
    chalk.pick(palette::red, 5);
    draw_steps(chalk, roads, others, -spacing);
    chalk.pick(palette::green, 5);
    draw_steps(chalk, roads, viable, spacing);
    chalk.pick(palette::yellow, 6);
    draw_steps(chalk, roads, {&level.round, 1}, 0);
}

void draw_track(Chalk& chalk, const Town& town, const Plan& plan) {
    const benday::LaneWorkings workings = lane_workings(
        town.roads, plan.route(), plan.track().at(0), town.parked_cars(), lane_in(town));
    for (const auto& [ground, is_blocked] : workings.probes) {
        chalk.pick(is_blocked ? palette::red : palette::mint, is_blocked ? 2 : 1);
        chalk.outline(ground);
    }
    chalk.pick(palette::white, 6);
    chalk.path(workings.corners);
    for (const vec2 corner : workings.corners) {
        chalk.path(std::array{corner - vec2{0.3f}, corner + vec2{0.3f}});
    }
    chalk.pick(palette::blue);
    chalk.path(plan.track().points());
}

/// Green is the cheapest ground, and red the dearest.
void draw_navmesh(Chalk& chalk, const benday::Crowd& crowd) {
    std::vector<benday::Crowd::Patch> patches = crowd.navmesh();
    const float dearest = std::ranges::max(patches, {}, &benday::Crowd::Patch::cost).cost;
    for (auto& [corners, cost] : patches) {
        const vec2 middle =
            std::reduce(corners.begin(), corners.end()) / static_cast<float>(corners.size());
        for (vec2& corner : corners) {
            corner += benday::limited(middle - corner, 0.2f);
        }
        const Colour dear = cost < dearest ? palette::yellow : palette::red;
        chalk.pick(cost > 1 ? dear : palette::green, 2);
        chalk.loop(corners);
    }
}

void draw_fire_spots(Chalk& chalk, const State& state) {
    for (const Fire& fire : state.world.fires) {
        chalk.pick(fire.state == FireState::out ? palette::blue : palette::red, 6);
        chalk.ring(fire.position, fire_radius(largest_fire));
        if (fire.state == FireState::waiting) {
            chalk.pick(palette::orange, 4);
            chalk.ring(fire.position, state.tuning().fires.break_out_distance);
        }
    }
}

void draw_hulls(Chalk& chalk, const State& state) {
    chalk.pick(palette::mint, 4);
    for (const Plot& plot : state.town().plots) {
        for (const Footprint& car : plot.cars) {
            chalk.outline(car);
        }
        for (const Fixture& fixture : plot.fixtures) {
            chalk.ring(fixture.position, fixture.radius());
        }
    }
    chalk.pick(palette::yellow, 4);
    chalk.outline(truck_body(state.world.truck.pose));
    for (const Worker& worker : state.world.crew) {
        chalk.ring(worker.position, worker_radius);
    }
    chalk.pick(palette::white);
    chalk.outline(play_area(state.world.truck.pose));
}

void draw_tiles(Chalk& chalk, const RoadGrid& roads) {
    const vec2 far = vec2{roads.size()} * tile_size;
    chalk.pick(palette::seats[3]);
    for (int column = 0; column <= roads.size().x; ++column) {
        chalk.path(std::array{vec2{column * tile_size, 0}, vec2{column * tile_size, far.y}});
    }
    for (int row = 0; row <= roads.size().y; ++row) {
        chalk.path(std::array{vec2{0, row * tile_size}, vec2{far.x, row * tile_size}});
    }
}

} // namespace

void draw_overlays(const benday::Frame& frame, const benday::Viewport& viewport, const State& state,
                   const benday::Crowd& crowd) {
    if (frame.overlays.empty()) {
        return;
    }
    Chalk chalk(viewport);
    if (frame.shows("chunks")) {
        draw_tiles(chalk, state.town().roads);
    }
    if (frame.shows("navmesh")) {
        draw_navmesh(chalk, crowd);
    }
    if (frame.shows("routes")) {
        draw_routes(chalk, *state.level);
    }
    if (frame.shows("track")) {
        draw_track(chalk, state.town(), state.world.truck.plan);
    }
    if (frame.shows("fire-spots")) {
        draw_fire_spots(chalk, state);
    }
    if (frame.shows("hulls")) {
        draw_hulls(chalk, state);
    }
    chalk.add_to(frame.scene);
}

} // namespace oddjobs::bin_day
