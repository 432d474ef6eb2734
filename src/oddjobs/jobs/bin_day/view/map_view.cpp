#include "oddjobs/jobs/bin_day/view/map_view.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::circle_points;
using benday::MeshBuilder;
using benday::rectangle_points;

constexpr float map_side = 208;

void add_stroke(MeshBuilder& mesh, vec2 from, vec2 to, float half_width, Colour colour) {
    mesh.patch(rectangle_points(glm::min(from, to) - half_width, glm::max(from, to) + half_width),
               0, colour);
}

MeshRef make_streets(const RoadGrid& roads) {
    constexpr float half_width = 6.5f;
    MeshBuilder mesh;
    for (const Tile tile : roads.road_tiles()) {
        for (const Heading heading : {Heading::east, Heading::south}) {
            if (roads.leads(tile, heading)) {
                add_stroke(mesh, roads.centre(tile), roads.centre(tile + step(heading)), half_width,
                           palette::road);
            }
        }
    }
    return mesh.build();
}

/// An inked shape, which may be a star: it is filled as a fan from the origin.
MeshRef make_badge(const std::vector<vec2>& corners, Colour colour, float ink_width) {
    MeshBuilder mesh;
    for (const bool is_ink : {true, false}) {
        const auto grown = [&](vec2 corner) {
            return corner + glm::normalize(corner) * (is_ink ? ink_width : 0);
        };
        vec2 previous = corners.back();
        for (const vec2 corner : corners) {
            mesh.patch({{}, grown(previous), grown(corner)}, 0, is_ink ? palette::ink : colour);
            previous = corner;
        }
    }
    return mesh.build();
}

MeshRef make_dot(Colour colour) {
    MeshBuilder mesh;
    mesh.patch(rectangle_points(vec2{-1.8f}, vec2{1.8f}), 0, colour);
    return mesh.build();
}

benday::Minimap frame_district(const Level& level, vec2 truck) {
    const vec2 low = glm::min(vec2{level.district.first} * tile_size, truck - tile_size);
    const vec2 high = glm::max(vec2{level.district.last + 1} * tile_size, truck + tile_size);
    return {.centre = (low + high) / 2.0f,
            .metres = std::max(high.x - low.x, high.y - low.y),
            .side = map_side,
            .background = palette::lawn};
}

} // namespace

MapView::MapView(const Level& level)
    : streets_(make_streets(level.town->roads)),
      goal_(make_badge(benday::star_points(5, 4, 9), palette::yellow, 2.5f)),
      truck_(make_badge({{-4.5f, -6}, {4.5f, -6}, {4.5f, 3}, {0, 9}, {-4.5f, 3}}, palette::green,
                        2.4f)) {
    work_[Work::bin] = make_dot(palette::white);
    work_[Work::skip] = make_badge(rectangle_points({-3.2f, -2}, {3.2f, 2}), palette::orange, 1.5f);
    work_[Work::fire] = make_badge({{0, -4.2f}, {3.2f, 2.4f}, {-3.2f, 2.4f}}, palette::seats[0], 2);
    work_[Work::pest] = make_badge(circle_points({}, 2.3f, 8), palette::seats[3], 1.2f);
}

benday::Minimap MapView::add_markers(Scene& scene, const Glimpse& glimpse) {
    const Level& level = *glimpse.state.level;
    const World& world = glimpse.now();
    const benday::Pose truck = glimpse.truck();
    const benday::Minimap map = frame_district(level, truck.position);

    scene.things.push_back({.mesh = streets_, .layers = benday::marker_layer});
    scene.things.push_back({.mesh = route_mesh(glimpse.state), .layers = benday::marker_layer});

    // What no incentive asks for is shown smaller.
    const WorkCount demand = demand_of(level.incentives);
    const auto mark = [&](Work work, vec2 position) {
        scene.things.push_back(map.marker(work_[work], position, 0, demand[work] > 0 ? 1 : 0.65f));
    };
    for (const Load& load : world.loads) {
        if (load.full && load.kind != LoadKind::bucket) {
            mark(level.spots[load.spot].work, load.position);
        }
    }
    for (const Raccoon& raccoon : world.raccoons) {
        if (raccoon.health > 0) {
            mark(Work::pest, raccoon.position);
        }
    }
    for (const Fire& fire : world.fires) {
        if (fire.state != FireState::out) {
            mark(Work::fire, fire.position);
        }
    }
    scene.things.push_back(map.marker(goal_, level.town->roads.centre(level.router.goal())));
    scene.things.push_back(map.marker(truck_, truck.position, benday::yaw_toward(truck.forward)));
    return map;
}

const MeshRef& MapView::route_mesh(const State& state) {
    constexpr float half_width = 2;
    const Truck& truck = state.world.truck;
    if (truck.plan != routed_plan_ || truck.leg != routed_leg_) {
        routed_plan_ = truck.plan;
        routed_leg_ = truck.leg;
        const RoadGrid& roads = state.town().roads;
        const Route& route = truck.plan->route;
        MeshBuilder mesh;
        for (std::size_t next = truck.leg + 1; next < route.size(); ++next) {
            add_stroke(mesh, roads.centre(route[next - 1].tile), roads.centre(route[next].tile),
                       half_width, palette::mint);
        }
        route_ = mesh.build();
    }
    return route_;
}

} // namespace oddjobs::bin_day
