#include "oddjobs/jobs/bin_day/scenery/internal/road_surface.hpp"

#include <cmath>

// Each side of a tile is drawn as if it were the south side, at +z, with the corner at +x.

namespace oddjobs::bin_day {
namespace {

using art::add_stripe;
using art::coat;

constexpr float kerb = road_half_width;
constexpr float kerbstone_width = 0.32f;
constexpr float corner_radius = 1.5f;
constexpr float slab_size = 1.5f;
constexpr float joint_width = 0.06f;

constexpr Colour joint_colour = benday::rgb(0xd2bfa5);
constexpr Colour kerbstone = benday::rgb(0xf6ecd8);
constexpr Colour gutter = benday::rgb(0x6a6990);

/// Walking from `from` to `to`, the road is on the right.
void add_kerb(MeshBuilder& mesh, vec2 from, vec2 to) {
    const vec2 to_road = benday::right_of(benday::direction_of(to - from));
    const auto add_line = [&](float out, float width, float height, Colour colour) {
        add_stripe(mesh, from + to_road * out, to + to_road * out, width, height, colour);
    };
    mesh.face({raised(from), raised(to), raised(to, kerb_height), raised(from, kerb_height)},
              art::darker(joint_colour, 0.15f));
    add_line(0.2f, 0.4f, coat, gutter);

    add_line(-kerbstone_width / 2, kerbstone_width, kerb_height + 3 * coat, kerbstone);
    add_line(-kerbstone_width, joint_width, kerb_height + 4 * coat, joint_colour);
    add_line(0, 0.08f, kerb_height + 4 * coat, art::darker(palette::road, 0.7f));
}

void add_joint(MeshBuilder& mesh, vec2 from, vec2 to) {
    add_stripe(mesh, from, to, joint_width, kerb_height + 2 * coat, joint_colour);
}

/// A rectangle of slabs, a few of which have weathered.
void add_slabs(MeshBuilder& mesh, vec2 low, vec2 high, Random& random) {
    mesh.patch(rectangle_points(low, high), kerb_height, palette::pavement);
    const benday::ivec2 slabs = glm::round((high - low) / slab_size);
    for (int column = 0; column <= slabs.x; ++column) {
        const float x = low.x + column * slab_size;
        add_joint(mesh, {x, low.y}, {x, high.y});
    }
    for (int row = 0; row <= slabs.y; ++row) {
        const float z = low.y + row * slab_size;
        add_joint(mesh, {low.x, z}, {high.x, z});
    }
    for (int slab = 0; slab < slabs.x * slabs.y; ++slab) {
        if (random.percent(15)) {
            const vec2 corner =
                low + vec2{benday::ivec2{slab % slabs.x, slab / slabs.x}} * slab_size;
            mesh.patch(rectangle_points(corner, corner + slab_size), kerb_height + coat,
                       mix(palette::pavement, joint_colour, 0.25f));
        }
    }
}

/// The corner between two open arms, where the kerb curves.
void add_rounded_corner(MeshBuilder& mesh, Random& random) {
    constexpr int steps = 4;
    constexpr float inner = kerb + corner_radius;
    const vec2 hub{inner};
    add_slabs(mesh, {inner, kerb}, vec2{half_tile}, random);
    add_slabs(mesh, {kerb, inner}, {inner, half_tile}, random);
    add_kerb(mesh, {kerb, inner}, {kerb, half_tile});
    add_kerb(mesh, {half_tile, kerb}, {inner, kerb});
    mesh.patch(rectangle_points(vec2{kerb}, hub), 0, palette::road);

    const std::vector<vec2> circle = benday::circle_points(hub, corner_radius, 4 * steps);
    for (int index = 2 * steps; index < 3 * steps; ++index) {
        mesh.patch({hub, circle[index], circle[index + 1]}, kerb_height, palette::pavement);
        add_kerb(mesh, circle[index + 1], circle[index]);
    }
}

void add_corner(MeshBuilder& mesh, bool open_ahead, bool open_beside, Random& random) {
    if (open_ahead && open_beside) {
        add_rounded_corner(mesh, random);
        return;
    }
    add_slabs(mesh, vec2{kerb}, vec2{half_tile}, random);
    if (open_ahead) {
        add_kerb(mesh, vec2{kerb}, {kerb, half_tile});
    }
    if (open_beside) {
        add_kerb(mesh, {half_tile, kerb}, vec2{kerb});
    }
}

void add_arm(MeshBuilder& mesh) {
    mesh.patch(rectangle_points({-kerb, kerb}, {kerb, half_tile}), 0, palette::road);
}

void add_pavement(MeshBuilder& mesh, Random& random) {
    add_slabs(mesh, {-kerb, kerb}, {kerb, half_tile}, random);
    add_kerb(mesh, {kerb, kerb}, {-kerb, kerb});
}

/// Where the line from the centre through `point` leaves the tile.
vec2 edge_behind(vec2 point) {
    return point * (half_tile / std::max(std::abs(point.x), std::abs(point.y)));
}

/// A dead end that opens toward +z.
void add_turning_circle(MeshBuilder& mesh) {
    constexpr int sides = 24;
    constexpr int mouth_start = sides / 8;
    constexpr int mouth_end = 3 * sides / 8;
    std::vector<vec2> rim = benday::circle_points({}, turning_circle_radius, sides);
    rim[mouth_start] = {kerb, kerb};
    rim[mouth_end] = {-kerb, kerb};
    mesh.patch(rim, 0, palette::road);
    add_arm(mesh);
    for (int index = mouth_end; index < sides + mouth_start; ++index) {
        const vec2 one = rim[index % sides];
        const vec2 next = rim[(index + 1) % sides];
        mesh.patch({one, next, edge_behind(next), edge_behind(one)}, kerb_height,
                   palette::pavement);
        add_joint(mesh, one, edge_behind(one));
        add_kerb(mesh, one, next);
    }
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        mesh.patch({vec2{kerb}, vec2{half_tile}, {kerb, half_tile}}, kerb_height,
                   palette::pavement);
        add_joint(mesh, {kerb, kerb + slab_size}, vec2{kerb + slab_size});
        add_kerb(mesh, vec2{kerb}, {kerb, half_tile});
    }
}

} // namespace

void add_road_surface(MeshBuilder& mesh, const Site& site) {
    const bool is_dead_end = site.town.roads.shape(site.tile) == RoadShape::dead_end;
    if (!is_dead_end) {
        mesh.patch(rectangle_points(vec2{-kerb}, vec2{kerb}), 0, palette::road);
    }
    for (const Heading side : benday::all_headings) {
        const bool is_open = site.has_street_to(side);
        const auto facing = mesh.place({.yaw = yaw_of(side)});
        if (is_dead_end) {
            if (is_open) {
                add_turning_circle(mesh);
            }
            continue;
        }
        if (is_open) {
            add_arm(mesh);
        } else {
            add_pavement(mesh, site.random);
        }
        add_corner(mesh, is_open, site.has_street_to(turned(side, -1)), site.random);
    }
}

bool is_on_road(const RoadGrid& roads, vec2 point) {
    const Tile tile = roads.tile_at(point);
    if (!roads.is_road(tile)) {
        return false;
    }
    const vec2 offset = point - roads.centre(tile);
    if (roads.shape(tile) == RoadShape::dead_end &&
        benday::within(offset, {}, turning_circle_radius)) {
        return true;
    }
    const vec2 out = glm::abs(offset);
    const bool open_in_x = roads.leads(tile, offset.x > 0 ? Heading::east : Heading::west);
    const bool open_in_z = roads.leads(tile, offset.y > 0 ? Heading::south : Heading::north);
    if (out.x <= kerb) {
        return out.y <= kerb || open_in_z;
    }
    if (out.y <= kerb) {
        return open_in_x;
    }
    const vec2 hub{kerb + corner_radius};
    const bool by_corner = open_in_x && open_in_z && out.x < hub.x && out.y < hub.y;
    return by_corner && !benday::within(out, hub, corner_radius);
}

} // namespace oddjobs::bin_day
