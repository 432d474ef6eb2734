#include "oddjobs/jobs/sundae_drive/art/city/landmarks.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/rooftops.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/trees.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour vermilion = rgb(0xf2586b);
constexpr Colour gold = rgb(0xffd66b);

/// Steps up to a terrace, with a tree at each of its back corners.
void add_terrace(Sketch& sketch, const Style& style, Random& random) {
    for (int step = 0; step < 3; ++step) {
        sketch.solid.box({.at = {0, 0.35f * step, 0},
                          .size = raised(vec2{18 - 1.2f * step}, 0.35f),
                          .colour = step % 2 == 0 ? cream : style.paving,
                          .finish = plain});
    }
    for (const float x : spread(4, 20)) {
        const auto behind = sketch.place({.at = {x, 0, -8}});
        add_garden_tree(sketch.solid, style, random);
    }
}

/// A slice of a round tower, between two (radius, height) points.
void add_drum(MeshBuilder& mesh, vec2 foot, vec2 top, Colour colour) {
    mesh.lathe({.profile = {foot, top}, .colour = colour, .sides = 12});
}

/// A lit window on each of four sides.
void add_lookouts(Sketch& sketch, float radius, float height) {
    for (const float yaw : quarter_turns) {
        const auto turned = sketch.place({.yaw = yaw});
        sketch.lit.box({.at = {0, height, radius - 0.4f},
                        .size = {1, 1.6f, 1},
                        .colour = window_light,
                        .finish = plain});
    }
}

void add_gateway(MeshBuilder& mesh) {
    for (const float side : both_sides) {
        mesh.rod({.from = {2.2f * side, 0, 0},
                  .to = {2 * side, 5.4f, 0},
                  .radius = 0.3f,
                  .colour = vermilion});
    }
    mesh.box({.at = {0, 4.2f, 0}, .size = {5.4f, 0.35f, 0.3f}, .colour = vermilion});
    mesh.box({.at = {0, 5.3f, 0},
              .size = {6, 0.55f, 0.7f},
              .colour = twilight,
              .top_scale = {1.15f, 1}});
}

void add_sail(MeshBuilder& mesh, Colour cloth) {
    constexpr float length = 11.5f;
    mesh.box({.size = {0.4f, length, 0.4f}, .colour = twilight, .finish = plain});
    mesh.box({.at = {1.4f, 2.2f, 0}, .size = {2.6f, length - 2.4f, 0.15f}, .colour = cream});
    for (const float y : spread(4, length - 2.4f)) {
        mesh.box({.at = {1.4f, y + length / 2 + 0.6f, 0},
                  .size = {2.64f, 0.8f, 0.22f},
                  .colour = cloth,
                  .finish = plain});
    }
}

/// One spoke of a wheel, with its stretch of rim and its car.
void add_spoke(MeshBuilder& mesh, float radius, float degrees, Colour car) {
    const vec3 end{0, radius, 0};
    const vec3 next = benday::transform_point(Placement{.roll = degrees}.matrix(), end);
    const auto add_bar = [&](vec3 from, vec3 to, float thickness, Colour colour) {
        mesh.rod({from, to, thickness, colour, plain, 4});
    };
    add_bar({}, end, 0.16f, cream);
    add_bar(end, next, 0.3f, rgb(0xff86b8));
    add_bar(end * 0.6f, next * 0.6f, 0.2f, gold);
    mesh.ball({.at = end, .radii = vec3{1.35f}, .colour = car, .finish = plain, .sides = 8});
}

} // namespace

void add_great_tree(Sketch& sketch, const Style& style, Random& random) {
    add_terrace(sketch, style, random);
    {
        const auto by_street = sketch.place({.at = {0, 0.7f, 7.5f}});
        add_gateway(sketch.solid);
    }
    add_drum(sketch.solid, {1.9f, 4}, {1.9f, 4.6f}, cream);
    const auto grown = sketch.place({.at = {0, 1, 0}, .scale = vec3{4.6f}});
    add_blossom_tree(sketch.solid, {rgb(0xff8fc4), rgb(0xffdcec)}, 2, random);
}

void add_pagoda(Sketch& sketch, const Style& style, Random& random) {
    constexpr int floors = 5;
    constexpr float floor_height = 5;
    add_terrace(sketch, style, random);
    for (int floor = 0; floor < floors; ++floor) {
        const float width = 10 - 1.3f * floor;
        const bool is_top = floor + 1 == floors;
        const auto storey_up = sketch.place({.at = {0, 1 + floor_height * floor, 0}});
        sketch.solid.box({.size = {width, floor_height - 1, width}, .colour = vermilion});
        add_tier(sketch.solid, {.walls = vec2{width},
                                .eaves = floor_height - 1.4f,
                                .rise = is_top ? 3.2f : 1.8f,
                                .top = vec2{is_top ? 0.4f : width - 1.3f},
                                .overhang = 2.3f,
                                .sag = 1,
                                .colour = style.roofs[0]});
        for (const float yaw : quarter_turns) {
            const auto turned = sketch.place({.yaw = yaw});
            for (const float x : spread(3, width - 0.8f)) {
                sketch.lit.panel({x, 2, width / 2 + 2 * coat}, {width / 5, 2}, window_light);
            }
        }
    }
    sketch.lit.lathe({.at = {0, 2.5f + floors * floor_height, 0},
                      .profile = {{0.3f, 0}, {0.8f, 1}, {0.2f, 1.6f}, {0.55f, 2.4f}, {0, 6}},
                      .colour = gold,
                      .sides = 6});
}

void add_lighthouse(Sketch& sketch, const Style& style, Random& random) {
    constexpr int bands = 6;
    constexpr float band = 4.2f;
    constexpr float top = 1 + bands * band;
    add_terrace(sketch, style, random);
    for (int index = 0; index < bands; ++index) {
        const vec2 foot{4.8f - 0.36f * index, 1 + band * index};
        add_drum(sketch.solid, foot, foot + vec2{-0.36f, band}, index % 2 == 0 ? cream : vermilion);
        if (index % 2 == 0) {
            add_lookouts(sketch, foot.x - 0.1f, foot.y + 1.2f);
        }
    }
    add_drum(sketch.solid, {2.7f, top - 1}, {4, top}, twilight);
    add_drum(sketch.solid, {4, top}, {4, top + 0.8f}, cream);
    add_drum(sketch.lit, {2.2f, top + 0.8f}, {2.2f, top + 4.2f}, window_light);
    add_drum(sketch.solid, {3.1f, top + 4.2f}, {0.2f, top + 7}, vermilion);
    sketch.lit.ball({.at = {0, top + 7.3f, 0}, .radii = vec3{0.55f}, .colour = gold, .sides = 6});
}

void add_radio_tower(Sketch& sketch, const Style& style, Random& random) {
    constexpr Colour steel = rgb(0xd9ccff);
    add_terrace(sketch, style, random);
    for (const float yaw : quarter_turns) {
        const auto turned = sketch.place({.yaw = yaw});
        sketch.solid.rod({.from = {6, 1, 6}, .to = {1, 15, 1}, .radius = 0.6f, .colour = steel});
        sketch.lit.rod({{3.5f, 8, 3.5f}, {-3.5f, 8, 3.5f}, 0.3f, style.accents[1], plain, 4});
    }
    add_drum(sketch.solid, {2, 14}, {1.1f, 24}, steel);
    for (const float height : {15.0f, 18.0f, 21.0f}) {
        add_drum(sketch.lit, {2.4f, height}, {2.4f, height + 0.5f}, style.accents[0]);
    }
    add_drum(sketch.solid, {1.1f, 23}, {6, 26}, twilight);
    add_drum(sketch.lit, {5.7f, 26}, {5.7f, 27.8f}, window_light);
    add_drum(sketch.lit, {6.4f, 27.8f}, {6.4f, 28.4f}, style.accents[1]);
    add_drum(sketch.solid, {6, 28.4f}, {1, 31}, steel);
    add_drum(sketch.solid, {0.7f, 31}, {0.1f, 43}, cream);
    sketch.lit.ball({.at = {0, 36, 0}, .radii = vec3{1.4f}, .colour = style.accents[0]});
}

void add_windmill(Sketch& sketch, const Style& style, Random& random) {
    add_terrace(sketch, style, random);
    add_drum(sketch.solid, {5.8f, 1}, {5, 7}, style.walls[1]);
    add_drum(sketch.solid, {6.6f, 7}, {6.6f, 7.6f}, style.roofs[1]);
    add_drum(sketch.solid, {4.9f, 7.6f}, {3.1f, 20}, cream);
    sketch.solid.lathe({.profile = {{3.8f, 20}, {3.4f, 22.4f}, {1.9f, 24.2f}, {0, 25}},
                        .colour = style.roofs[0],
                        .sides = 12});
    add_lookouts(sketch, 5.5f, 2.5f);
    add_lookouts(sketch, 4.4f, 10.5f);
    add_lookouts(sketch, 3.7f, 15.5f);
    sketch.axle = {0, 21.4f, 5.2f};
    sketch.solid.rod(
        {.from = {0, 21.4f, 0}, .to = sketch.axle, .radius = 0.5f, .colour = twilight});
    sketch.rotor.ball({.radii = vec3{0.9f}, .colour = gold, .sides = 8});
    for (const float roll : quarter_turns) {
        const auto turned = sketch.rotor.place({.roll = roll});
        add_sail(sketch.rotor, style.accents[0]);
    }
}

void add_big_wheel(Sketch& sketch, const Style& style, Random& random) {
    constexpr int spokes = 12;
    constexpr float radius = 11.5f;
    add_terrace(sketch, style, random);
    // It turns clear of the neighbours' roofs.
    sketch.axle = {0, 21, 0};
    for (const float z : both_sides) {
        for (const float x : both_sides) {
            sketch.solid.rod({.from = {6 * x, 1, 4 * z},
                              .to = sketch.axle + vec3{0, 0, 1.8f * z},
                              .radius = 0.45f,
                              .colour = cream});
        }
    }
    sketch.lit.ball({.at = sketch.axle, .radii = {1.7f, 1.7f, 2.6f}, .colour = gold});
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const auto turned = sketch.rotor.place({.roll = 360.0f * spoke / spokes});
        add_spoke(sketch.rotor, radius, 360.0f / spokes,
                  style.accents.at(spoke % style.accents.size()));
    }
    add_drum(sketch.solid, {3.4f, 1}, {3.4f, 4.2f}, style.walls[0]);
    add_drum(sketch.solid, {4.3f, 4.2f}, {0.1f, 7.2f}, style.roofs[0]);
    add_lookouts(sketch, 3.4f, 2);
}

} // namespace oddjobs::art::city
