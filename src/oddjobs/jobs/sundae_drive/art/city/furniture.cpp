#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/trees.hpp"

namespace oddjobs::art::city {
namespace {

/// One side of a bicycle that faces +z.
void add_bicycle_side(MeshBuilder& mesh, Colour colour) {
    constexpr vec2 crank{-0.08f, 0.34f};
    constexpr vec2 saddle{-0.22f, 0.92f};
    constexpr vec2 stem{0.33f, 1.05f};
    constexpr float tube = 0.07f;
    for (const float end : both_sides) {
        add_disc(mesh, {0.46f * end, 0.33f, coat}, vec2{0.33f}, twilight);
        add_disc(mesh, {0.46f * end, 0.33f, 2 * coat}, vec2{0.23f}, rgb(0xe4d8f5), 6);
    }
    add_stroke(mesh, crank, saddle, tube, 3 * coat, colour);
    add_stroke(mesh, crank, {0.36f, 0.8f}, tube, 3 * coat, colour);
    add_stroke(mesh, {-0.46f, 0.33f}, {-0.19f, 0.78f}, tube, 3 * coat, colour);
    add_stroke(mesh, {-0.19f, 0.78f}, {0.36f, 0.8f}, tube, 3 * coat, colour);
    add_stroke(mesh, {0.46f, 0.33f}, stem, tube, 3 * coat, colour);
    mesh.panel({saddle, 4 * coat}, {0.3f, 0.09f}, twilight);
}

void add_bicycle(MeshBuilder& mesh, Colour colour) {
    for (const float side : both_sides) {
        const auto mirrored = mesh.place({.scale = {1, 1, side}});
        add_bicycle_side(mesh, colour);
    }
    mesh.box({.at = {0.33f, 1.02f, 0},
              .size = {0.07f, 0.07f, 0.55f},
              .colour = twilight,
              .finish = plain});
}

} // namespace

void add_street_lamp(Sketch& sketch, const Style& style) {
    constexpr vec3 top{0, 4.1f, 0};
    constexpr vec3 hook{0, 4.45f, 0.9f};
    MeshBuilder& mesh = sketch.solid;
    mesh.lathe(
        {.profile = {{0.2f, 0}, {0.09f, 1}, {0.07f, top.y}}, .colour = style.ironwork, .sides = 5});
    mesh.rod({.from = top, .to = hook, .radius = 0.07f, .colour = style.ironwork, .sides = 3});
    mesh.lathe({.at = hook,
                .profile = {{0.48f, -0.22f}, {0, 0.14f}},
                .colour = style.ironwork,
                .sides = 6,
                .smooth = false});
    sketch.lit.lathe({.at = hook,
                      .profile = {{0, -0.56f}, {0.2f, -0.46f}, {0.28f, -0.22f}},
                      .colour = window_light,
                      .finish = plain,
                      .sides = 6});
}

void add_bike_rack(MeshBuilder& mesh, const Style& style, Random& random) {
    mesh.box({.at = {0, 0.7f, -0.6f}, .size = {2.3f, 0.1f, 0.1f}, .colour = style.ironwork});
    for (const float side : both_sides) {
        mesh.box({.at = {1.1f * side, 0, -0.6f},
                  .size = {0.1f, 0.7f, 0.1f},
                  .colour = style.ironwork,
                  .finish = plain});
    }
    for (const float x : spread(random.between(1, 2), 2)) {
        const auto parked = mesh.place({.at = {x, 0, 0}, .yaw = 75, .pitch = 6});
        add_bicycle(mesh, random.pick(style.accents));
    }
}

void add_planter(MeshBuilder& mesh, const Style& style, Random& random) {
    constexpr float height = 0.5f;
    mesh.box({.size = {1.5f, height, 1.5f},
              .colour = style.fencing,
              .finish = plain,
              .top_scale = vec2{1.13f}});
    mesh.patch(benday::rectangle_points(vec2{-0.68f}, vec2{0.68f}), height + coat, rgb(0x74cfa6));
    for (const vec2 place : sprinkle(4, vec2{0.52f}, random)) {
        mesh.patch(benday::circle_points(place, 0.15f, 4), height + 0.06f, style.leaves[0].bright);
    }
    const auto planted = mesh.place({.at = {0, height, 0}});
    add_street_tree(mesh, style, random);
}

} // namespace oddjobs::art::city
