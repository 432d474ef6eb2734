#include "oddjobs/jobs/bin_day/view/map_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::circle_points;
using benday::MeshBuilder;
using benday::rectangle_points;

constexpr float map_side = 196;

void add_stroke(MeshBuilder& mesh, vec2 from, vec2 to, float half_width, Colour colour) {
    mesh.patch(rectangle_points(glm::min(from, to) - half_width, glm::max(from, to) + half_width),
               0, colour);
}

void add_river(MeshBuilder& mesh, const Town& town) {
    constexpr float half_width = 4;
    const RoadGrid& roads = town.roads;
    for (int index = 0; index < roads.tile_count(); ++index) {
        const vec2 centre = roads.centre({index % roads.size().x, index / roads.size().x});
        for (const Heading side : town.plots[index].river_sides) {
            const vec2 edge = centre + direction(side) * (tile_size / 2);
            add_stroke(mesh, centre, edge, half_width, palette::water);
        }
    }
}

MeshRef make_streets(const Town& town) {
    constexpr float half_width = 6.5f;
    const RoadGrid& roads = town.roads;
    MeshBuilder mesh;
    add_river(mesh, town);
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

MeshRef make_route(const State& state) {
    constexpr float half_width = 2.6f;
    const Truck& truck = state.world.truck;
    const RoadGrid& roads = state.town().roads;
    const Route& route = truck.plan.route();
    const Colour colour = is_on_time(state) ? palette::mint : palette::orange;
    MeshBuilder mesh;
    for (std::size_t next = truck.leg + 1; next < route.size(); ++next) {
        add_stroke(mesh, roads.centre(route[next - 1].tile), roads.centre(route[next].tile),
                   half_width, colour);
    }
    return mesh.build();
}

/// A marker's shape, in units of the canvas. Each kind has its own, so colour is never all.
struct Badge {
    std::string_view name; ///< In the locale.
    std::vector<vec2> corners;
    Colour colour;
};

Badge badge_for(Work work) {
    switch (work) {
    case Work::bin:
        return {"MAP_BIN", rectangle_points(vec2{-3}, vec2{3}), palette::white};
    case Work::skip:
        return {"MAP_SKIP", {{-5.5f, -3}, {5.5f, -3}, {3.5f, 3}, {-3.5f, 3}}, palette::yellow};
    case Work::fire:
        return {"MAP_FIRE", {{0, -6}, {4.5f, 3.5f}, {-4.5f, 3.5f}}, palette::seats[0]};
    case Work::sofa:
        return {"MAP_SOFA", {{0, -5}, {6, 0}, {0, 5}, {-6, 0}}, palette::walls[4]};
    case Work::pest:
        break;
    }
    return {"MAP_PEST", circle_points({}, 3.8f, 10), palette::seats[3]};
}

Badge goal_badge() {
    return {"MAP_GOAL", benday::star_points(5, 4.5f, 10), palette::yellow};
}

Badge truck_badge() {
    return {"MAP_TRUCK", {{-5, -6.5f}, {5, -6.5f}, {5, 3.5f}, {0, 10}, {-5, 3.5f}}, palette::green};
}

/// The shape may be a star, so it is filled as a fan from the origin.
MeshRef make_marker(const Badge& badge) {
    constexpr float ink_width = 2;
    MeshBuilder mesh;
    for (const bool is_ink : {true, false}) {
        const auto grown = [&](vec2 corner) {
            return corner + glm::normalize(corner) * (is_ink ? ink_width : 0);
        };
        vec2 previous = badge.corners.back();
        for (const vec2 corner : badge.corners) {
            mesh.patch({{}, grown(previous), grown(corner)}, 0,
                       is_ink ? palette::ink : badge.colour);
            previous = corner;
        }
    }
    return mesh.build();
}

benday::Minimap frame_round(const State& state) {
    District district = state.level->district;
    for (const Leg leg : state.world.truck.plan.route()) {
        district.first = glm::min(district.first, leg.tile - 1);
        district.last = glm::max(district.last, leg.tile + 1);
    }
    // The outer tiles are only a margin, and half of each is enough.
    const vec2 low = (vec2{district.first} + 0.5f) * tile_size;
    const vec2 high = (vec2{district.last} + 0.5f) * tile_size;
    return {.centre = (low + high) / 2.0f,
            .metres = std::max(high.x - low.x, high.y - low.y),
            .side = map_side,
            .background = palette::lawn};
}

void draw_key_entry(const benday::Frame& frame, Badge badge, vec2 left_middle) {
    constexpr float enlargement = 1.4f;
    for (vec2& corner : badge.corners) {
        corner *= enlargement;
    }
    const benday::Canvas::Scope placed = frame.canvas.place({.at = left_middle + vec2{12, 0}});
    frame.canvas.shape(badge.corners, {.fill = badge.colour, .border = 2, .shadow = 0});
    frame.canvas.text(frame.locale.text(badge.name), {18, 0}, benday::Align::left, {.size = 18});
}

} // namespace

MapView::MapView(const State& state)
    : demand_(demand_of(state.level->incentives)), map_(frame_round(state)),
      streets_(make_streets(state.town())), goal_(make_marker(goal_badge())),
      truck_(make_marker(truck_badge())) {
    for (const Work work : all_work) {
        work_[work] = make_marker(badge_for(work));
    }
    advance(state);
}

void MapView::advance(const State& state) {
    const benday::Minimap wanted = frame_round(state);
    const float share = benday::closing_share(benday::seconds_per_tick, 0.1f);
    map_.centre = glm::mix(map_.centre, wanted.centre, share);
    map_.metres = glm::mix(map_.metres, wanted.metres, share);

    const Truck& truck = state.world.truck;
    if (truck.plan != routed_plan_ || truck.leg != routed_leg_) {
        routed_plan_ = truck.plan;
        routed_leg_ = truck.leg;
        route_ = make_route(state);
    }
}

void MapView::add_markers(Scene& scene, const Glimpse& glimpse) const {
    const Level& level = *glimpse.state.level;
    const World& world = glimpse.now();
    scene.things.push_back({.mesh = streets_, .layers = benday::ground_plan_layer});
    scene.things.push_back({.mesh = route_, .layers = benday::marker_layer});

    // Work that no incentive asks for would only hide the rest.
    const auto mark_if = [&](bool is_left, Work work, vec2 position) {
        if (is_left && demand_[work] > 0) {
            scene.things.push_back(map_.marker(work_[work], position));
        }
    };
    if (demand_[Work::bin] > 0) {
        mark_bins(scene, glimpse.state);
    }
    for (const Load& load : world.loads) {
        if (load.is_heavy()) {
            mark_if(load.full, load.work(), load.position);
        }
    }
    for (const Raccoon& raccoon : world.raccoons) {
        mark_if(raccoon.health > 0, Work::pest, raccoon.position);
    }
    for (const Fire& fire : world.fires) {
        mark_if(fire.state != FireState::out, Work::fire, fire.position);
    }
    const benday::Pose truck = glimpse.truck();
    scene.things.push_back(map_.marker(goal_, level.town->roads.centre(level.router.goal())));
    scene.things.push_back(map_.marker(truck_, truck.position, benday::yaw_toward(truck.forward)));
}

/// A tile's bins share one marker, whose area is their number.
void MapView::mark_bins(Scene& scene, const State& state) const {
    constexpr float scale_of_one = 0.62f;
    const RoadGrid& roads = state.town().roads;
    std::vector<int> bins(roads.tile_count());
    for (const Load& load : state.world.loads) {
        if (load.is_waiting_bin() && load.spot != none) {
            ++bins[roads.index_of(state.level->spots[load.spot].tile)];
        }
    }
    for (const Tile tile : roads.road_tiles()) {
        if (const int count = bins[roads.index_of(tile)]; count > 0) {
            const float scale = scale_of_one * std::sqrt(static_cast<float>(count));
            scene.things.push_back(map_.marker(work_[Work::bin], roads.centre(tile), 0, scale));
        }
    }
}

const benday::Minimap& MapView::map() const {
    return map_;
}

void MapView::draw_with_key(const benday::Frame& frame, const benday::Rect& room) const {
    constexpr float column_width = 110;
    const int columns = std::clamp(static_cast<int>(room.size.x / column_width), 2, 3);
    constexpr float line_height = 28;
    std::vector badges{truck_badge(), goal_badge()};
    for (const Work work : all_work) {
        if (demand_[work] > 0) {
            badges.push_back(badge_for(work));
        }
    }
    const auto lines = (std::ssize(badges) + columns - 1) / columns;
    const float key_height = static_cast<float>(lines) * line_height + 14;
    const float side = std::min(room.size.x, room.size.y - key_height);
    benday::Canvas& canvas = frame.canvas;
    const benday::Canvas::Scope placed =
        canvas.place({.at = room.centre() - vec2{side, side + key_height} / 2.0f});
    canvas.card({{0, side}, {side, key_height}});

    const vec2 first{8, side + 8 + line_height / 2};
    const vec2 cell{(side - 20) / static_cast<float>(columns), line_height};
    for (int index = 0; index < std::ssize(badges); ++index) {
        const benday::ivec2 place{index % columns, index / columns};
        draw_key_entry(frame, badges[index], first + vec2{place} * cell);
    }

    const benday::Canvas::Scope enlarged = canvas.place({.scale = side / map_.side});
    benday::Minimap opaque = map_;
    opaque.see_through = false;
    opaque.draw(canvas, {});
}

} // namespace oddjobs::bin_day
