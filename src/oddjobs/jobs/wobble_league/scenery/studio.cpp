#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"

namespace oddjobs::wobble_league::studio {
namespace {

using namespace art;

constexpr Colour moon_dust = rgb(0xc9c4e0);

} // namespace

void add_lamp(MeshBuilder& mesh, Random& random) {
    constexpr vec3 top{0, 2.4f, 0};
    for (const vec2 foot : benday::circle_points({}, 0.6f, 3)) {
        mesh.rod({.from = benday::raised(foot),
                  .to = top,
                  .radius = 0.06f,
                  .colour = material::rubber,
                  .sides = 4});
    }
    const auto aimed = mesh.place({.at = top, .yaw = random.uniform(-35, 35)});
    mesh.rod({.from = {0, 0.3f, -0.4f},
              .to = {0, 0.3f, 0.4f},
              .radius = 0.48f,
              .colour = material::iron,
              .sides = 8});
    add_disc(mesh, {0, 0.3f, 0.4f + coat}, vec2{0.38f}, material::lamplight);
}

void add_cactus(MeshBuilder& mesh, Random& /*random*/) {
    const auto add_stem = [&](vec3 at, float radius, float height) {
        mesh.lathe({.at = at,
                    .profile = {{radius, 0}, {radius, height - radius}, {0, height}},
                    .colour = palette::green,
                    .sides = 7});
    };
    add_stem({}, 0.45f, 3.2f);
    for (const float side : both_sides) {
        const vec3 elbow{0.95f * side, 1.4f + 0.3f * side, 0};
        mesh.rod({.from = {0, elbow.y, 0}, .to = elbow, .radius = 0.24f, .colour = palette::green});
        add_stem(elbow - vec3{0, 0.2f, 0}, 0.27f, 1.3f);
    }
}

void add_rocket(MeshBuilder& mesh, Random& /*random*/) {
    mesh.lathe({.profile = {{0.7f, 0.5f}, {1.15f, 1.6f}, {1.05f, 3}}, .colour = palette::white});
    mesh.lathe({.profile = {{1.05f, 3}, {0.6f, 4}, {0, 4.7f}}, .colour = palette::red});
    add_disc(mesh, {0, 2.3f, 1.13f}, vec2{0.42f}, palette::glass);
    for (const float yaw : {0.0f, 180.0f, 90.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.prism({.outline = {{0.8f, 0.7f}, {1.8f, 0}, {1.7f, 1.2f}, {1, 2}},
                    .depth = 0.16f,
                    .colour = palette::red});
    }
}

void add_crater(MeshBuilder& mesh, Random& /*random*/) {
    mesh.lathe(
        {.profile = {{1.3f, 0}, {0.85f, 0.6f}}, .colour = moon_dust, .sides = 8, .smooth = false});
    mesh.patch(benday::circle_points({}, 0.65f, 8), 0.6f + coat, darker(moon_dust, 0.35f));
}

void add_camera(MeshBuilder& mesh, Random& /*random*/) {
    constexpr vec3 top{0, 2.1f, 0};
    for (const vec2 foot : benday::circle_points({}, 0.7f, 3)) {
        mesh.rod({.from = benday::raised(foot),
                  .to = top,
                  .radius = 0.07f,
                  .colour = material::wood,
                  .sides = 4});
    }
    mesh.box({.at = top, .size = {1.3f, 0.8f, 0.6f}, .colour = material::charcoal});
    mesh.rod({.from = top + vec3{0.6f, 0.4f, 0},
              .to = top + vec3{1.2f, 0.4f, 0},
              .radius = 0.28f,
              .colour = material::steel});
    for (const float x : {-0.45f, 0.4f}) {
        mesh.rod({.from = top + vec3{x, 1.2f, -0.12f},
                  .to = top + vec3{x, 1.2f, 0.12f},
                  .radius = 0.45f,
                  .colour = material::steel,
                  .sides = 10});
    }
}

} // namespace oddjobs::wobble_league::studio
