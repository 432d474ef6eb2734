#include "benday/geometry/atlas.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/park/joinery.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr vec2 chunk_size{20, 20};

/// Grass in drifts of a second colour: clover in the open, and fallen leaves in the forest.
Colour colour_of_turf(vec3 point) {
    constexpr Colour clover = rgb(0xbfe262);
    constexpr Colour forest_floor = rgb(0x78bf5e);
    constexpr Colour leaves = rgb(0xdcae58);
    const float wooded = glm::smoothstep(25.0f, 34.0f, -point.x);
    const float drift =
        art::wave(point.x / 17 + art::wave(point.z / 23) / 3) * art::wave(point.z / 13);
    return mix(mix(palette::lawn, forest_floor, wooded), mix(clover, leaves, wooded),
               glm::mix(0.4f, 0.7f, wooded) * glm::smoothstep(0.2f, 0.6f, drift));
}

/// Woods lie to the north of the park, and a field in furrows to its south.
Colour colour_of_surroundings(vec3 point) {
    constexpr Colour undergrowth = rgb(0x52a85c);
    constexpr Colour field = rgb(0xf0d674);
    return mix(undergrowth, field, glm::smoothstep(12.0f, 19.0f, point.z));
}

/// The sun's bands are too coarse to show a gentle slope, so slopes are shaded in the paint.
Colour colour_of_ground(const benday::Vertex& vertex) {
    constexpr Colour tarmac = rgb(0xd2c6d6);
    const vec3 point = vertex.position;
    const float outside = glm::smoothstep(0.0f, 2.5f, -depth_in_park(on_ground(point)));
    const float sunward = glm::dot(on_ground(vertex.normal), vec2{-1.3f, -0.5f});
    Colour colour = mix(colour_of_turf(point), tarmac, glm::smoothstep(28.0f, 30.0f, -point.z));
    colour = mix(colour, colour_of_surroundings(point), outside);
    colour = sunward > 0 ? mix(colour, rgb(0xe8f07a), std::min(sunward, 0.5f))
                         : mix(colour, rgb(0x2f8a5c), std::min(-sunward, 0.5f));
    return mix(colour, material::sand, glm::smoothstep(0.0f, 0.22f, -point.y));
}

/// Chunks that are nowhere near the park get less detail, and coarser light.
void lay_chunk(Setting& setting, vec2 low) {
    constexpr float near = -3;
    constexpr float far_texels_per_metre = 2;
    const benday::Mesh coarse = terrain_mesh(low, low + chunk_size, 2);
    const bool is_near = std::ranges::any_of(coarse.vertices, [](const benday::Vertex& vertex) {
        return depth_in_park(on_ground(vertex.position)) > near;
    });
    benday::Mesh mesh = is_near ? terrain_mesh(low, low + chunk_size) : coarse;
    for (benday::Vertex& vertex : mesh.vertices) {
        vertex.colour = colour_of_ground(vertex);
    }
    if (is_near) {
        setting.add_ground(mesh);
        return;
    }
    const benday::Atlas atlas = unwrap(mesh, {far_texels_per_metre});
    setting.add({.mesh = atlas.mesh, .surface = benday::Surface::ground, .has_gradient = true},
                atlas, benday::MapKind::light);
}

/// A strip that lies on the terrain.
struct Ribbon {
    const benday::Path& path;
    float half_width = 1;
    float lift = 0;
    Colour colour;
};

void add_ribbon(MeshBuilder& mesh, const Ribbon& ribbon) {
    const int steps = static_cast<int>(ribbon.path.length()) + 1;
    const auto edge = [&](int step, float side) {
        const float along =
            ribbon.path.length() * static_cast<float>(step) / static_cast<float>(steps);
        const benday::Pose pose = ribbon.path.at(along);
        const float width =
            ribbon.half_width * (1 + 0.1f * art::wave(along / 9 + std::copysign(0.3f, side)));
        return on_terrain(pose.position + benday::right_of(pose.forward) * (side * width)) +
               vec3{0, ribbon.lift, 0};
    };
    for (int step = 0; step < steps; ++step) {
        for (const float left : {-1.0f, -0.5f, 0.0f, 0.5f}) {
            const float right = left + 0.5f;
            mesh.face(
                {edge(step, left), edge(step, right), edge(step + 1, right), edge(step + 1, left)},
                ribbon.colour);
        }
    }
}

void add_markings(MeshBuilder& mesh) {
    using penalties::goal;
    constexpr float lift = 0.05f;
    constexpr float wide = penalties::half_width + 1.5f;
    const std::array<vec2, 5> box{{{-wide, 0}, {wide, 0}, {wide, 4}, {-wide, 4}, {-wide, 0}}};
    for (std::size_t side = 1; side < box.size(); ++side) {
        art::add_stripe(mesh, goal + box.at(side - 1), goal + box.at(side), 0.2f, lift,
                        palette::white);
    }
    mesh.patch(benday::circle_points(penalties::spot, 0.5f, 10), lift, palette::white);
    add_floor_ring(mesh, raised(lost_balls::ring, lift), lost_balls::ring_radius, palette::orange);
    for (const float x : art::spread(12, 33)) {
        art::add_stripe(mesh, {14.2f + x, -36}, {15.8f + x, -36}, 0.24f, lift, palette::yellow);
    }
    for (const float x : art::spread(3, 12)) {
        art::add_stripe(mesh, {x - 12.3f, -44}, {x - 12.6f, -31}, 0.7f, lift, palette::road);
        art::add_stripe(mesh, {-21, x / 1.1f - 40}, {-7.5f, x / 1.1f - 40}, 0.7f, lift,
                        palette::road);
    }
}

void add_furrows(MeshBuilder& mesh) {
    constexpr vec2 half{0.4f, 1};
    constexpr float north = 19;
    const vec2 field{terrain_high.x - terrain_low.x, 14};
    for (const float x : art::spread(static_cast<int>(field.x / 2.4f), field.x)) {
        for (const float z : art::spread(static_cast<int>(field.y / 2 / half.y), field.y)) {
            const vec2 middle{(terrain_low.x + terrain_high.x) / 2 + x, north + field.y / 2 + z};
            const auto corner = [&](float east, float south) {
                return on_terrain(middle + half * vec2{east, south}) + up * 0.08f;
            };
            if (depth_in_park(middle) < -3 && ground_height(middle) > -0.05f) {
                mesh.face({corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)},
                          rgb(0xcfa04a));
            }
        }
    }
}

void lay_trails(Setting& setting, const Layout& layout) {
    MeshBuilder mesh;
    float lift = 0.09f;
    for (const benday::Path& trail : layout.trails) {
        add_ribbon(mesh, {trail, trail_half_width, lift, material::sand});
        lift += 0.006f;
    }
    add_markings(mesh);
    add_furrows(mesh);
    setting.add_ground(*mesh.build());
}

/// Squares of water wherever the ground dips under it, so that dry land costs nothing.
void add_water(std::vector<benday::Thing>& things, vec2 low) {
    constexpr float side = 2;
    MeshBuilder mesh;
    bool is_wet = false;
    for (const benday::Vertex& vertex : terrain_mesh(low, low + chunk_size - side, 2).vertices) {
        const vec2 corner = on_ground(vertex.position);
        if (terrain_mesh(corner, corner + side).bounds.low.y < park_water.level) {
            mesh.patch(benday::rectangle_points(corner, corner + side), park_water.level,
                       palette::water);
            is_wet = true;
        }
    }
    if (is_wet) {
        things.push_back({.mesh = mesh.build(), .surface = benday::Surface::water});
    }
}

/// Clouds and a balloon, which are seen only in the lake.
void add_reflected_sky(std::vector<benday::Thing>& things) {
    const vec3 north = raised(lake_centre - vec2{0, 30});
    MeshBuilder mesh;
    for (const vec3 cloud : {vec3{-19, 24, 0}, vec3{20, 27, 2}, vec3{-5, 38, 4}}) {
        for (const float puff : {-4.5f, 0.0f, 5.0f}) {
            mesh.ball({.at = north + cloud + vec3{puff, -std::abs(puff) / 3, 0},
                       .radii = {4.4f, 3, 2},
                       .colour = palette::white});
        }
    }
    const vec3 balloon = north + vec3{7, 27, 0};
    mesh.ball({.at = balloon, .radii = {3.8f, 4.2f, 3}, .colour = palette::red, .sides = 14});
    mesh.ball(
        {.at = balloon, .radii = {1.7f, 4.25f, 3.5f}, .colour = palette::yellow, .sides = 14});
    mesh.box({.at = balloon - vec3{0, 6.6f, 0}, .size = vec3{1.5f}, .colour = material::oak});
    things.push_back({.mesh = mesh.build(),
                      .surface = benday::Surface::glowing,
                      .layers = benday::reflected_layer});
}

} // namespace

void lay_land(Parkland& parkland, const Layout& layout) {
    lay_trails(parkland.setting, layout);
    const benday::ivec2 chunks = (terrain_high - terrain_low) / chunk_size;
    for (int index = 0; index < chunks.x * chunks.y; ++index) {
        const vec2 low =
            terrain_low + vec2{benday::ivec2{index % chunks.x, index / chunks.x}} * chunk_size;
        lay_chunk(parkland.setting, low);
        add_water(parkland.unbaked, low);
    }
    add_reflected_sky(parkland.unbaked);
}

} // namespace oddjobs::wobble_league
