#include "oddjobs/jobs/bin_day/view/footpaths.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::GroundPlan;

void add_patch(GroundPlan& plan, vec2 centre, vec2 half_size, Footing footing) {
    plan.patches.push_back({centre - half_size, centre + half_size, static_cast<int>(footing)});
}

void add_road(GroundPlan& plan, const RoadGrid& roads, Tile tile) {
    const vec2 centre = roads.centre(tile);
    const bool is_dead_end = roads.shape(tile) == RoadShape::dead_end;
    add_patch(plan, centre, vec2{is_dead_end ? turning_circle_radius - 0.4f : road_half_width},
              Footing::road);

    for (const Heading heading : benday::all_headings) {
        if (roads.leads(tile, heading)) {
            const vec2 along = direction(heading);
            const vec2 half_size =
                glm::abs(along * (pavement_width / 2) + benday::right_of(along) * road_half_width);
            add_patch(plan, centre + along * (road_half_width + pavement_width / 2), half_size,
                      roads.is_junction(tile) ? Footing::crossing : Footing::road);
        }
    }
}

} // namespace

GroundPlan plan_footpaths(const Town& town) {
    const bool has_crossings = town.place == Place::town;
    GroundPlan plan{.costs = {1}, .obstacles = town.parked_cars()};
    if (has_crossings) {
        plan.costs = {1, 2, 25};
    }
    for (const Tile tile : town.roads.road_tiles()) {
        add_patch(plan, town.roads.centre(tile), vec2{tile_size / 2}, Footing::pavement);
        if (has_crossings) {
            add_road(plan, town.roads, tile);
        }
        const std::vector<Footprint>& walls = town.plot(tile).walls;
        plan.obstacles.insert(plan.obstacles.end(), walls.begin(), walls.end());
        for (const Fixture& fixture : town.plot(tile).fixtures) {
            plan.obstacles.push_back(
                {.centre = fixture.position, .half_size = vec2{fixture.radius()}});
        }
    }
    return plan;
}

std::vector<vec2> strolling_places(const Town& town) {
    constexpr int pavement_middle = 60;
    std::vector<vec2> places;
    for (const Tile tile : town.roads.road_tiles()) {
        for (const Heading side : benday::all_headings) {
            if (town.roads.shape(tile) == RoadShape::straight && !town.roads.leads(tile, side) &&
                town.plot(tile).walls.empty()) {
                places.push_back(beside_road(town.roads, tile, side, -30, pavement_middle));
                places.push_back(beside_road(town.roads, tile, side, 30, pavement_middle));
            }
        }
    }
    return places;
}

} // namespace oddjobs::bin_day
