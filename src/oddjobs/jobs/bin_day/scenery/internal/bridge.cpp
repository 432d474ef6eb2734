#include "oddjobs/jobs/bin_day/scenery/internal/bridge.hpp"

#include "oddjobs/jobs/bin_day/scenery/internal/riverside.hpp"

namespace oddjobs::bin_day {
namespace {

using art::coat;
using art::darker;
using art::lighter;

constexpr Colour sandstone = benday::rgb(0xe6cfae);
constexpr Colour setts = benday::rgb(0xa698ac);

constexpr float wall_thickness = 0.6f;
constexpr int arches = 3;
constexpr float span = 2.9f;

/// The parapet is humped, as the deck would be if the rules knew of hills.
float parapet_height(float x) {
    const float out = x / half_tile;
    return 1.35f - 0.7f * out * out;
}

/// Stones in a running bond along x, between two corners.
void add_courses(MeshBuilder& mesh, vec2 low, vec2 high, Colour colour, Random& random) {
    constexpr vec2 stone{1.45f, 1};
    constexpr float joint = 0.05f;
    mesh.patch(rectangle_points(low, high), 0, darker(colour, 0.2f));
    bool is_offset = false;
    for (const float z :
         art::spread(static_cast<int>((high.y - low.y) / stone.y), high.y - low.y)) {
        const float start = is_offset ? low.x - stone.x / 2 : low.x;
        for (int index = 0; start + index * stone.x < high.x - 2 * joint; ++index) {
            const vec2 corner{start + index * stone.x, z - stone.y / 2};
            mesh.patch(rectangle_points(glm::max(corner, low) + joint,
                                        glm::min(corner + stone, high) - joint),
                       coat, lighter(colour, random.uniform(0, 0.2f)));
        }
        is_offset = !is_offset;
    }
}

/// An opening from the bed up, ringed with wedges, on a wall at z = 0.
void add_arch(MeshBuilder& mesh) {
    constexpr int wedges = 7;
    constexpr float radius = span / 2 - 0.4f;
    constexpr float ring = 1.36f;
    constexpr float spring = 0.1f - water_level;
    const auto springing = mesh.place({.at = {0, spring, 2 * coat}});
    const std::vector<vec2> circle = benday::circle_points({}, radius, 2 * wedges);
    std::vector<vec3> opening{{-radius, -river_depth - spring, 0},
                              {radius, -river_depth - spring, 0}};
    for (int wedge = 0; wedge < wedges; ++wedge) {
        const vec2 one = circle[wedge];
        const vec2 next = circle[wedge + 1];
        opening.emplace_back(one, 0);
        mesh.face({vec3{one, 0}, vec3{one * ring, 0}, vec3{next * ring, 0}, vec3{next, 0}},
                  wedge % 2 == 0 ? palette::paper : art::material::brick);
    }
    opening.emplace_back(-radius, 0, 0);
    mesh.face(opening, art::material::gloom);
}

void add_pier(MeshBuilder& mesh, float x) {
    mesh.lathe({.at = {x, -river_depth, 0.2f},
                .profile = {{0.75f, 0}, {0.6f, river_depth - 0.2f}, {0, river_depth + 0.5f}},
                .colour = sandstone,
                .sides = 4,
                .smooth = false});
}

void add_parapet(MeshBuilder& mesh) {
    constexpr int blocks = 10;
    constexpr float half = half_tile / blocks;
    bool is_pale = false;
    for (const float x : art::spread(blocks, tile_size)) {
        const vec2 left{x - half, parapet_height(x - half)};
        const vec2 right{x + half, parapet_height(x + half)};
        constexpr vec2 coping{0, 0.18f};
        mesh.prism({.outline = {{left.x, -river_depth},
                                {right.x, -river_depth},
                                right - coping,
                                left - coping},
                    .depth = wall_thickness,
                    .colour = sandstone});
        mesh.prism({.outline = {left - coping, right - coping, right, left},
                    .depth = wall_thickness + 0.14f,
                    .colour = lighter(sandstone, is_pale ? 0.8f : 0.3f)});
        for (const float yaw : {0.0f, 180.0f}) {
            const auto turned = mesh.place({.yaw = yaw});
            const float height = parapet_height(x) * (is_pale ? 0.2f : 0.55f);
            mesh.panel({x, height, wall_thickness / 2 + coat}, {0.7f, 0.24f}, darker(sandstone));
        }
        is_pale = !is_pale;
    }
}

} // namespace

void add_bridge_deck(MeshBuilder& mesh, Random& random) {
    add_courses(mesh, {-road_half_width, -half_tile}, {road_half_width, half_tile}, setts, random);
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        add_courses(mesh, {road_half_width, -half_tile}, vec2{half_tile}, sandstone, random);
    }
}

void add_bridge_side(MeshBuilder& mesh) {
    const auto on_edge = mesh.place({.at = {0, 0, half_tile + 0.1f}});
    add_parapet(mesh);
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        add_pier(mesh, span / 2);
        mesh.box({.at = {half_tile, 0, 0}, .size = {0.85f, 1.15f, 0.85f}, .colour = sandstone});
        mesh.ball({.at = {half_tile, 1.4f, 0},
                   .radii = vec3{0.34f},
                   .colour = palette::paper,
                   .sides = 6});
    }
    for (const float x : art::spread(arches, arches * span)) {
        const auto bay = mesh.place({.at = {x, 0, wall_thickness / 2}});
        add_arch(mesh);
    }
}

} // namespace oddjobs::bin_day
