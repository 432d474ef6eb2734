#include "oddjobs/jobs/bin_day/scenery/internal/lane_surface.hpp"

#include "benday/geometry/path.hpp"
#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/grounds.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using art::add_stripe;
using art::coat;
using art::darker;
using art::lighter;

constexpr float lane_half_width = 4.3f;

constexpr Colour earth = benday::rgb(0xb98d68);
constexpr Colour verge = benday::rgb(0xa9d968);
constexpr Colour verge_edge = benday::rgb(0x5f9a48);
constexpr std::array lane_cobbles{benday::rgb(0xb3a0a4), benday::rgb(0xa8949e),
                                  benday::rgb(0xc4ab9a), benday::rgb(0xbba6a0)};

bool is_on_tile_edge(vec2 point) {
    return std::max(std::abs(point.x), std::abs(point.y)) >= half_tile;
}

/// The lane's edge along the side at +z, from -x to the corner at +x.
std::vector<vec2> side_outline(bool is_open, bool is_open_beside) {
    constexpr float edge = lane_half_width;
    std::vector<vec2> points{{-2.4f, edge}, {-0.8f, edge}, {0.8f, edge}, {2.4f, edge}};
    if (is_open) {
        points = {{-edge, 6}, {-edge, half_tile}, {edge, half_tile}, {edge, 6}};
    }
    const int open_sides = (is_open ? 1 : 0) + (is_open_beside ? 1 : 0);
    constexpr std::array corners{edge - 0.7f, edge, edge + 0.45f};
    points.emplace_back(corners.at(open_sides));
    return points;
}

/// It wanders, but meets the next tile's exactly. All of it can be seen from the tile's centre.
std::vector<vec2> lane_outline(const Site& site) {
    const bool is_dead_end = site.town.roads.shape(site.tile) == RoadShape::dead_end;
    std::vector<vec2> outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Heading side = turned(Heading::south, -quarter);
        const Heading beside = turned(side, -1);
        const bool is_open = site.has_street_to(side);
        for (vec2 point : side_outline(is_open, site.has_street_to(beside))) {
            if (is_dead_end && glm::length(point) < turning_circle_radius) {
                point = glm::normalize(point) * (turning_circle_radius - 0.2f);
            }
            if (!is_on_tile_edge(point)) {
                point *= site.random.uniform(0.93f, 1.04f);
            }
            outline.push_back(direction(beside) * point.x + direction(side) * point.y);
        }
    }
    return outline;
}

/// How far a point lies inside the outline's nearest verge; negative if it is on the grass.
float depth_in_lane(const std::vector<vec2>& outline, vec2 point) {
    const auto cross = [](vec2 one, vec2 other) {
        return one.x * other.y - one.y * other.x;
    };
    vec2 from = outline.back();
    for (const vec2 to : outline) {
        if (cross(from, point) <= 0 && cross(point, to) <= 0) {
            const bool is_mouth = is_on_tile_edge(from) && is_on_tile_edge(to);
            return is_mouth ? lane_half_width : cross(point - from, glm::normalize(to - from));
        }
        from = to;
    }
    return lane_half_width;
}

void add_earth(MeshBuilder& mesh, const std::vector<vec2>& outline) {
    mesh.patch(rectangle_points(vec2{-half_tile}, vec2{half_tile}), 0, verge);
    vec2 from = outline.back();
    for (const vec2 to : outline) {
        mesh.patch({{}, from, to}, coat, earth);
        if (!is_on_tile_edge(from) || !is_on_tile_edge(to)) {
            const vec2 inward = -benday::right_of(glm::normalize(to - from)) * 0.16f;
            add_stripe(mesh, from + inward, to + inward, 0.32f, 2 * coat, darker(earth, 0.14f));
            add_stripe(mesh, from, to, 0.14f, 3 * coat, verge_edge);
        }
        from = to;
    }
}

void add_ruts_between(MeshBuilder& mesh, Heading one, Heading other) {
    constexpr float half_track = 1.15f;
    constexpr float half_rut = 0.2f;
    const int steps = other == opposite(one) ? 1 : 6;
    const benday::Bezier way{.start = direction(one) * half_tile,
                             .end = direction(other) * half_tile};
    for (int index = 0; index < steps; ++index) {
        const benday::Pose from = way.at(static_cast<float>(index) / steps);
        const benday::Pose to = way.at(static_cast<float>(index + 1) / steps);
        const auto beside = [](benday::Pose pose, float offset) {
            return pose.position + benday::right_of(pose.forward) * offset;
        };
        for (const float rut : {-half_track, half_track}) {
            mesh.patch({beside(from, rut - half_rut), beside(from, rut + half_rut),
                        beside(to, rut + half_rut), beside(to, rut - half_rut)},
                       2.5f * coat, darker(earth, 0.13f));
        }
    }
}

void add_ruts(MeshBuilder& mesh, const Site& site) {
    for (const Heading one : benday::all_headings) {
        for (const Heading other : benday::all_headings) {
            if (one < other && site.has_street_to(one) && site.has_street_to(other)) {
                add_ruts_between(mesh, one, other);
            }
        }
    }
}

bool is_cobbled(const Site& site, Tile offset) {
    const Tile tile = site.tile + offset;
    return std::ranges::any_of(benday::all_headings, [&](Heading side) {
        const bool is_by_bridge =
            site.town.roads.leads(tile, side) && site.town.plot(tile + step(side)).has_river();
        return is_by_bridge || site.lot_at(offset + step(side)) == Lot::shops;
    });
}

/// The chance in a hundred of a stone at that point. They peter out toward a lane of bare earth.
int cobble_chance(const Site& site, vec2 point) {
    float share = 1;
    for (const Heading side : benday::all_headings) {
        if (site.has_street_to(side) && !is_cobbled(site, step(side)) &&
            !site.town.plot(site.tile + step(side)).has_river()) {
            share = std::min(share, (half_tile - glm::dot(point, direction(side))) / 4);
        }
    }
    return static_cast<int>(92 * share);
}

void add_cobbles(MeshBuilder& mesh, const Site& site, const std::vector<vec2>& outline) {
    constexpr int rows = 16;
    constexpr float spacing = tile_size / rows;
    float stagger = spacing / 4;
    for (const float z : art::spread(rows, tile_size)) {
        for (const float x : art::spread(rows, tile_size)) {
            const vec2 at{x + stagger, z};
            if (depth_in_lane(outline, at) > 0.5f && site.random.percent(cobble_chance(site, at))) {
                const float radius = spacing * site.random.uniform(0.42f, 0.52f);
                const auto laid = mesh.place({.at = raised(at), .yaw = site.random.uniform(0, 72)});
                mesh.patch(benday::circle_points({}, radius, 5), 3 * coat,
                           site.random.pick(lane_cobbles));
            }
        }
        stagger = -stagger;
    }
}

void add_puddle(MeshBuilder& mesh, vec2 at, Random& random) {
    // A copy of the stream gives the rim the water's shape.
    Random same = random;
    add_blotch(mesh, raised(at, 3 * coat), 0.95f, darker(earth, 0.3f), same);
    add_blotch(mesh, raised(at, 4 * coat), 0.8f, palette::glass, random);
}

void add_wear(MeshBuilder& mesh, const std::vector<vec2>& outline, Random& random) {
    for (const vec2 at : art::sprinkle(70, vec2{half_tile - 0.5f}, random)) {
        const float depth = depth_in_lane(outline, at);
        const int luck = random.below(100);
        if (depth < 0.5f) {
            continue;
        }
        if (luck < 2 && depth > 1.2f) {
            add_puddle(mesh, at, random);
        } else if (luck < 30 && depth > 1.2f) {
            add_blotch(mesh, raised(at, 2 * coat), 1.1f, lighter(earth, 0.12f), random);
        } else if (luck < 55) {
            const vec2 stalk = art::sprinkle(1, vec2{0.45f}, random).front();
            add_stripe(mesh, at, at + stalk, 0.06f, 3 * coat, art::material::straw);
        } else {
            add_blotch(mesh, raised(at, 3 * coat), random.uniform(0.12f, 0.26f),
                       luck < 80 ? lighter(earth, 0.45f) : darker(earth, 0.25f), random);
        }
    }
}

void add_verge_plants(MeshBuilder& mesh, const std::vector<vec2>& outline, Random& random) {
    for (const vec2 at : art::sprinkle(90, vec2{half_tile - 0.3f}, random)) {
        const float depth = depth_in_lane(outline, at);
        if (depth < -0.4f && random.percent(25)) {
            art::add_flower(mesh, raised(at, coat), 0.16f, palette::white);
        } else if (depth < 0.3f) {
            add_tuft(mesh, at, 3 * coat);
        }
    }
}

} // namespace

void add_lane_surface(MeshBuilder& mesh, const Site& site) {
    const std::vector<vec2> outline = lane_outline(site);
    add_earth(mesh, outline);
    if (is_cobbled(site, {})) {
        add_cobbles(mesh, site, outline);
    } else {
        add_wear(mesh, outline, site.random);
    }
    add_ruts(mesh, site);
    add_verge_plants(mesh, outline, site.random);
}

} // namespace oddjobs::bin_day
