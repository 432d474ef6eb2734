#include "oddjobs/jobs/wobble_league/scenery/toys.hpp"

namespace oddjobs::wobble_league::toys {
namespace {

using namespace art;
using benday::raised;

constexpr std::array paints{rgb(0xff8f70), rgb(0x6fb7ff), rgb(0xffd75e), rgb(0x7fd1c7),
                            rgb(0xf7a8c4), rgb(0xb9a0f0), rgb(0xfff0d0)};

/// On the three sides that the camera can see.
void add_windows(MeshBuilder& mesh, float width, int floors, Random& random) {
    for (const float yaw : {-90.0f, 0.0f, 90.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        for (int floor = 0; floor < floors; ++floor) {
            for (const float x : spread(width > 1.5f ? 3 : 2, width - 0.15f)) {
                const bool is_lit = random.percent(25);
                mesh.panel({x, 0.45f + 0.7f * static_cast<float>(floor), width / 2 + coat},
                           {0.34f, 0.38f}, is_lit ? material::lamplight : rgb(0x5a6fb8));
            }
        }
    }
}

} // namespace

void add_tower(MeshBuilder& mesh, Random& random) {
    constexpr float width = 1.9f;
    const Colour paint = random.pick(paints);
    const Colour roof = random.pick(palette::roofs);
    const int floors = random.between(3, 6);
    const float height = 0.7f * static_cast<float>(floors) + 0.2f;
    mesh.box({.size = {width, height, width}, .colour = paint});
    add_windows(mesh, width, floors, random);
    const vec3 top{0, height, 0};
    if (random.percent(40)) {
        mesh.box({.at = top, .size = {2.1f, 1, 2.1f}, .colour = roof, .top_scale = vec2{0.08f}});
    } else {
        mesh.box({.at = top, .size = {2.1f, 0.18f, 2.1f}, .colour = palette::paper});
        mesh.box(
            {.at = top + vec3{0.25f, 0.18f, -0.2f}, .size = {0.8f, 0.45f, 0.8f}, .colour = roof});
    }
}

void add_house(MeshBuilder& mesh, Random& random) {
    constexpr float width = 1.4f;
    const Colour paint = random.pick(paints);
    mesh.box({.size = {width, 0.95f, width}, .colour = paint});
    add_windows(mesh, width, 1, random);
    mesh.prism({.at = {0, 0.95f, 0},
                .outline = {{-0.9f, 0}, {0.9f, 0}, {0, 0.75f}},
                .depth = 1.6f,
                .colour = random.pick(palette::roofs)});
}

void add_trees(MeshBuilder& mesh, Random& random) {
    for (const vec2 place : {vec2{-0.45f, 0.25f}, vec2{0.45f, -0.25f}}) {
        const Colour leaves = random.percent(25) ? material::pink : material::hedge;
        const float height = random.uniform(0.9f, 1.4f);
        mesh.rod({.from = raised(place),
                  .to = raised(place, height),
                  .colour = material::bark,
                  .sides = 4});
        mesh.ball({.at = raised(place, height), .radii = vec3{0.5f}, .colour = leaves, .sides = 7});
    }
}

void add_car(MeshBuilder& mesh, Random& random) {
    const Colour paint = random.pick(paints);
    mesh.box({.at = {0, 0.1f, 0}, .size = {1.1f, 0.26f, 0.52f}, .colour = paint});
    mesh.box({.at = {-0.08f, 0.36f, 0},
              .size = {0.62f, 0.22f, 0.48f},
              .colour = palette::glass,
              .top_scale = {0.7f, 0.9f}});
    for (const float end : both_sides) {
        add_disc(mesh, {0.33f * end, 0.15f, 0.26f + coat}, vec2{0.15f}, material::rubber, 6);
    }
}

void add_bricks(MeshBuilder& mesh, Random& random) {
    for (const vec3 at : {vec3{-0.55f, 0, 0}, vec3{0.55f, 0, 0.15f}, vec3{0, 0.9f, 0}}) {
        const Colour paint = random.pick(paints);
        const auto placed = mesh.place({.at = at, .yaw = random.uniform(-18, 18)});
        mesh.box({.size = vec3{0.9f}, .colour = paint});
        mesh.panel({0, 0.45f, 0.45f + coat}, vec2{0.66f}, palette::white);
        add_disc(mesh, {0, 0.45f, 0.45f + 2 * coat}, vec2{0.25f}, darker(paint),
                 random.between(3, 6));
    }
}

void add_mast(MeshBuilder& mesh, Random& /*random*/) {
    constexpr std::array widths{2.2f, 1.2f, 0.7f, 0.4f, 0.12f};
    for (std::size_t stage = 0; stage + 1 < widths.size(); ++stage) {
        const vec3 at{0, 1.4f * static_cast<float>(stage), 0};
        mesh.box({.at = at,
                  .size = {widths.at(stage), 1.4f, widths.at(stage)},
                  .colour = stage % 2 == 0 ? palette::red : palette::white,
                  .top_scale = vec2{widths.at(stage + 1) / widths.at(stage)}});
    }
    mesh.box({.at = {0, 2.6f, 0}, .size = {1.2f, 0.4f, 1.2f}, .colour = palette::glass});
}

void add_big_wheel(MeshBuilder& mesh, Random& random) {
    constexpr vec3 hub{0, 2.9f, 0};
    for (const float side : both_sides) {
        mesh.rod({.from = {1.3f * side, 0, 0.3f},
                  .to = hub,
                  .radius = 0.12f,
                  .colour = palette::paper,
                  .sides = 4});
    }
    const std::vector<vec2> rim = benday::circle_points({}, 2.1f, 8);
    for (std::size_t spoke = 0; spoke < rim.size(); ++spoke) {
        const vec3 end = hub + vec3{rim[spoke], 0};
        const vec3 next = hub + vec3{rim[(spoke + 1) % rim.size()], 0};
        mesh.rod({.from = hub, .to = end, .radius = 0.05f, .colour = palette::white, .sides = 3});
        mesh.rod({.from = end, .to = next, .radius = 0.08f, .colour = palette::red, .sides = 4});
        mesh.box({.at = end + vec3{0, -0.55f, 0.2f},
                  .size = {0.6f, 0.5f, 0.5f},
                  .colour = random.pick(paints)});
    }
}

} // namespace oddjobs::wobble_league::toys
