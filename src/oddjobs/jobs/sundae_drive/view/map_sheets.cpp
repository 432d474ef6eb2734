#include "oddjobs/jobs/sundae_drive/view/map_sheets.hpp"

#include "oddjobs/art/modelling.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Heading;
using benday::MeshBuilder;
using benday::rgb;

/// In the order of `Quarter`.
constexpr std::array<Colour, quarter_count> grounds{rgb(0xffd3e8), rgb(0xffdcb4), rgb(0xc4e8ff),
                                                    rgb(0xdfccff), rgb(0xd2f2c0), rgb(0xfff0b0)};
constexpr Colour street_colour = rgb(0x9088c8);
constexpr float street_width = 21;
constexpr float route_width = 9;

/// A line along part of a path, in either direction.
void add_stretch(MeshBuilder& mesh, const benday::Path& line, vec2 ends, float width,
                 Colour colour) {
    constexpr float piece_metres = 11;
    const int pieces = 1 + static_cast<int>(std::abs(ends.y - ends.x) / piece_metres);
    const auto edges_at = [&](int piece) {
        const Pose pose = line.at(glm::mix(ends.x, ends.y, static_cast<float>(piece) / pieces));
        const vec2 aside = benday::right_of(pose.forward) * (width / 2);
        return std::pair(pose.position - aside, pose.position + aside);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const auto [left, right] = edges_at(piece);
        const auto [next_left, next_right] = edges_at(piece + 1);
        mesh.patch({left, right, next_right, next_left}, 0, colour);
    }
}

/// A place on one of a chunk's streets.
struct Stop {
    Heading side = Heading::north;
    float along = 0;
};

Stop stop_near(const benday::Streets& streets, vec2 point) {
    const benday::StreetPoint nearest = streets.nearest(point);
    return {streets.arms().at(nearest.arm).side, nearest.along};
}

Stop stop_at_border(const benday::Streets& streets, Heading side) {
    return {side, streets.arm(side).line.length()};
}

void add_leg(MeshBuilder& mesh, const benday::Streets& streets, Stop from, Stop to) {
    const benday::Path& first = streets.arm(from.side).line;
    if (from.side == to.side) {
        add_stretch(mesh, first, {from.along, to.along}, route_width, palette::mint);
        return;
    }
    add_stretch(mesh, first, {from.along, 0}, route_width, palette::mint);
    add_stretch(mesh, streets.arm(to.side).line, {0, to.along}, route_width, palette::mint);
    mesh.patch(benday::circle_points(streets.hub(), route_width / 2, 8), 0, palette::mint);
}

} // namespace

MapLayer make_sheet(const benday::EndlessRoads& roads, Chunk chunk) {
    const Region region = make_region(roads, region_at(roads, chunk));
    const benday::Streets streets(roads, chunk);
    MeshBuilder mesh;
    mesh.patch(benday::rectangle_points(vec2{-chunk_metres / 2}, vec2{chunk_metres / 2}), 0,
               grounds.at(static_cast<std::size_t>(region.quarter)));
    for (const benday::Arm& arm : streets.arms()) {
        add_stretch(mesh, arm.line, {0, arm.line.length()}, street_width, street_colour);
    }
    MapLayer sheet{.chunk = chunk, .region = region.id, .mesh = mesh.build()};
    if (chunk == region.depot || chunk == region.landmark) {
        const Block block = make_block(roads, chunk);
        sheet.landmark = block.viewpoint;
        if (block.depot_bay) {
            sheet.depot = block.depot_bay->centre;
        }
    }
    return sheet;
}

MeshRef make_route(const State& state, const Goal& goal) {
    constexpr std::size_t most_chunks = 8;
    const benday::EndlessRoads& roads = state.city.roads();
    Chunk chunk = state.city.origin();
    const std::vector<Heading> way = roads.route(chunk, goal.chunk);

    MeshBuilder mesh;
    for (std::size_t index = 0; index <= std::min(way.size(), most_chunks); ++index) {
        const benday::Streets streets(roads, chunk);
        const bool is_last = index == way.size();
        const Stop from = index == 0 ? stop_near(streets, driver_pose(state).position)
                                     : stop_at_border(streets, opposite(way[index - 1]));
        const Stop to = is_last ? stop_near(streets, goal.at) : stop_at_border(streets, way[index]);
        const auto there =
            mesh.place({.at = benday::raised(offset_between(state.city.origin(), chunk))});
        add_leg(mesh, streets, from, to);
        chunk += is_last ? Chunk{} : step(way[index]);
    }
    return mesh.build();
}

} // namespace oddjobs::sundae_drive
