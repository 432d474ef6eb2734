#include "oddjobs/jobs/bin_day/scenery/internal/road_markings.hpp"

// Each side of a tile is drawn as if it were the south side, at +z.

namespace oddjobs::bin_day {
namespace {

using art::add_stripe;
using art::coat;
using art::darker;
using art::lighter;
using benday::circle_points;

constexpr float paint_height = 3 * coat;
constexpr float line_width = 0.22f;
constexpr Colour line_yellow = benday::rgb(0xffdc6b);

void add_centre_line(MeshBuilder& mesh, int dashes) {
    constexpr float period = half_tile / 2;
    constexpr float length = 1.8f;
    for (int dash = 0; dash < dashes; ++dash) {
        const float middle = half_tile - (dash + 0.5f) * period;
        add_stripe(mesh, {0, middle - length / 2}, {0, middle + length / 2}, line_width,
                   paint_height, line_yellow);
    }
}

/// Dashes round a circle, from one of its `points` to another.
void add_curved_line(MeshBuilder& mesh, const std::vector<vec2>& points, int first, int last) {
    for (int start = first + 1; start + 2 <= last; start += 4) {
        for (const int index : {start, start + 1}) {
            add_stripe(mesh, points[index], points[index + 1], line_width, paint_height,
                       line_yellow);
        }
    }
}

/// From the arm at +z to the arm at +x.
void add_bend_line(MeshBuilder& mesh) {
    constexpr int steps = 12;
    add_curved_line(mesh, circle_points(vec2{half_tile}, half_tile, 4 * steps), 2 * steps,
                    3 * steps);
}

void add_zebra(MeshBuilder& mesh) {
    for (const float x : art::spread(7, 2 * road_half_width - 0.9f)) {
        add_stripe(mesh, {x, road_half_width + 0.3f}, {x, half_tile - 0.3f}, 0.62f, paint_height,
                   palette::paper);
    }
}

/// Four squares deep, across the tile's centre.
void add_finish_line(MeshBuilder& mesh) {
    constexpr int columns = 9;
    constexpr float square = 2 * road_half_width / columns;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < columns; ++column) {
            const vec2 corner{column * square - road_half_width, (row - 2) * square};
            mesh.patch(rectangle_points(corner, corner + square), paint_height,
                       (row + column) % 2 == 0 ? palette::white : art::material::rubber);
        }
    }
}

void add_manhole(MeshBuilder& mesh, vec2 centre) {
    mesh.patch(circle_points(centre, 0.62f, 10), coat, darker(palette::road, 0.4f));
    mesh.patch(circle_points(centre, 0.53f, 10), 2 * coat, lighter(palette::road, 0.12f));
    for (const float z : art::spread(3, 0.75f)) {
        add_stripe(mesh, centre + vec2{-0.32f, z}, centre + vec2{0.32f, z}, 0.07f, paint_height,
                   darker(palette::road, 0.3f));
    }
}

void add_repair(MeshBuilder& mesh, vec2 centre) {
    const Colour fresh = darker(palette::road, 0.08f);
    mesh.patch(rectangle_points(centre - vec2{0.9f, 0.6f}, centre + 0.5f), coat, fresh);
    mesh.patch(rectangle_points(centre, centre + vec2{1.1f, 0.9f}), coat, fresh);
}

void add_crack(MeshBuilder& mesh, vec2 start) {
    constexpr std::array strokes{vec2{0.45f, 0.2f}, vec2{0.2f, -0.3f}, vec2{0.5f, 0.25f}};
    for (const vec2 stroke : strokes) {
        add_stripe(mesh, start, start + stroke, 0.05f, coat, darker(palette::road, 0.25f));
        start += stroke;
    }
}

void add_drain(MeshBuilder& mesh, float x) {
    const vec2 centre{x, road_half_width - 0.35f};
    const vec2 half{0.45f, 0.24f};
    mesh.patch(rectangle_points(centre - half, centre + half), 2 * coat,
               darker(palette::road, 0.6f));
    for (const float bar : art::spread(4, 0.8f)) {
        add_stripe(mesh, centre + vec2{bar, -0.18f}, centre + vec2{bar, 0.18f}, 0.09f, paint_height,
                   palette::smoke);
    }
}

void add_wear(MeshBuilder& mesh, Random& random) {
    constexpr std::array blemishes{add_manhole, add_repair, add_crack, add_crack};
    const auto add_blemish = random.pick(blemishes);
    if (random.percent(45)) {
        add_blemish(mesh, {random.uniform(1.6f, 2.6f), 2.4f});
    }
}

void mark_arm(MeshBuilder& mesh, const Site& site, Heading arm) {
    const RoadShape shape = site.town.roads.shape(site.tile);
    if (site.tile == site.landmarks.goal) {
        add_centre_line(mesh, 1);
        if (arm == Heading::south || arm == Heading::east) {
            add_finish_line(mesh);
        }
    } else if (shape == RoadShape::straight) {
        add_centre_line(mesh, 2);
    } else if (shape == RoadShape::dead_end) {
        constexpr int steps = 32;
        add_centre_line(mesh, 1);
        add_curved_line(mesh, circle_points({}, 3.2f, steps), 0, steps - 1);
    } else if (shape != RoadShape::bend) {
        add_zebra(mesh);
    } else if (site.has_street_to(turned(arm, -1))) {
        add_bend_line(mesh);
    }
}

} // namespace

void add_road_markings(MeshBuilder& mesh, const Site& site) {
    const bool is_dead_end = site.town.roads.shape(site.tile) == RoadShape::dead_end;
    const bool is_plain = !is_dead_end && site.tile != site.landmarks.goal;
    for (const Heading side : benday::all_headings) {
        const auto facing = mesh.place({.yaw = yaw_of(side)});
        if (site.has_street_to(side)) {
            mark_arm(mesh, site, side);
            if (is_plain) {
                add_wear(mesh, site.random);
            }
        } else if (is_plain && site.random.percent(60)) {
            add_drain(mesh, site.random.uniform(-3.5f, 3.5f));
        }
    }
}

} // namespace oddjobs::bin_day
