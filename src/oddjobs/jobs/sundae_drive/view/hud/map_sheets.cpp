#include "oddjobs/jobs/sundae_drive/view/hud/map_sheets.hpp"

#include "oddjobs/art/modelling.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::MeshBuilder;
using benday::rgb;

/// In the order of `Quarter`.
constexpr std::array<Colour, quarter_count> grounds{rgb(0xffd3e8), rgb(0xffdcb4), rgb(0xc4e8ff),
                                                    rgb(0xdfccff), rgb(0xd2f2c0), rgb(0xfff0b0)};
constexpr Colour street_colour = rgb(0xa59ed6);
constexpr float street_width = 18;
constexpr float alley_width = 7;
constexpr float route_width = 10;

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

/// A line round a chunk's sides that face another region.
void add_borders(MeshBuilder& mesh, const Neighbourhood& city, const ChunkPlan& plan) {
    constexpr float width = 3;
    for (const Heading side : benday::all_headings) {
        if (region_at(city.roads(), plan.chunk + step(side)) != plan.region.id) {
            const vec2 middle = direction(side) * (chunk_metres - width) / 2.0f;
            const vec2 along = benday::right_of(direction(side)) * (chunk_metres / 2);
            art::add_stripe(mesh, middle - along, middle + along, width, 0, palette::white);
        }
    }
}

} // namespace

MeshRef make_sheet(const Neighbourhood& city, const ChunkPlan& plan) {
    constexpr vec2 half{chunk_metres / 2};
    MeshBuilder mesh;
    mesh.patch(benday::rectangle_points(-half, half), 0,
               grounds.at(static_cast<std::size_t>(plan.region.quarter)));
    if (plan.site) {
        mesh.patch(benday::circle_points({}, half.x - 4, 14), 0,
                   is_watery(plan.site) ? rgb(0x8fd4f7) : rgb(0xb4e6a8));
    }
    add_borders(mesh, city, plan);
    for (const Alley& alley : plan.alleys) {
        art::add_stripe(mesh, alley.from, alley.to, alley_width, 0, street_colour);
    }
    for (const benday::Arm& arm : plan.streets.arms()) {
        add_stretch(mesh, arm.line, {0, arm.line.length()}, street_width, street_colour);
    }
    return mesh.build();
}

MeshRef make_route(const Route& route, Chunk origin) {
    MeshBuilder mesh;
    for (const Route::Leg& leg : route.legs) {
        const auto there =
            mesh.place({.at = benday::raised(offset_between(origin, leg.passage.chunk))});
        add_stretch(mesh, leg.passage.lane, leg.along, route_width, route_green);
    }
    return mesh.build();
}

} // namespace oddjobs::sundae_drive
