#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"

#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"

namespace oddjobs::wobble_league::studio {
namespace {

using namespace art;

constexpr std::array floors{rgb(0xf5c87a), rgb(0xc9c4e0)};
constexpr std::array skies{rgb(0xff9f6e), rgb(0x35306b)};

/// On the back wall, which lies at z = 0.
void paint_desert(MeshBuilder& mesh) {
    add_disc(mesh, {3, 2.6f, coat}, vec2{1.7f}, palette::yellow, 14);
    for (const vec3 mesa : {vec3{-5.5f, 2.4f, 3}, vec3{-0.5f, 1.3f, 1.8f}, vec3{6, 2, 2.3f}}) {
        mesh.face({{mesa.x - mesa.y, 0, 2 * coat},
                   {mesa.x + mesa.y, 0, 2 * coat},
                   {mesa.x + mesa.y / 2, mesa.z, 2 * coat},
                   {mesa.x - mesa.y / 2, mesa.z, 2 * coat}},
                  material::brick);
    }
}

void paint_space(MeshBuilder& mesh, Random& random) {
    for (const vec2 star : sprinkle(40, {8, 2.2f}, random)) {
        add_disc(mesh, {star.x, 2.6f + star.y, coat}, vec2{0.11f}, material::lamplight, 4);
    }
    add_disc(mesh, {3, 3, 2 * coat}, vec2{1.4f}, palette::blue, 14);
    add_disc(mesh, {2.6f, 3.3f, 3 * coat}, {0.6f, 0.5f}, palette::lawn, 5);
    add_disc(mesh, {3.5f, 2.5f, 3 * coat}, {0.4f, 0.5f}, palette::lawn, 5);
}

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
        {.profile = {{1.3f, 0}, {0.85f, 0.6f}}, .colour = floors[1], .sides = 8, .smooth = false});
    mesh.patch(benday::circle_points({}, 0.65f, 8), 0.6f + coat, darker(floors[1], 0.35f));
}

void add_hut(MeshBuilder& mesh, int set) {
    constexpr vec3 size = FilmSet::hut;
    const auto placed = mesh.place({.at = {0, 0, -size.z / 2}});
    mesh.box({.size = {size.x, size.y - 0.8f, size.z}, .colour = palette::paper});
    mesh.prism({.at = {0, size.y - 0.8f, 0},
                .outline = {{-2.8f, 0}, {2.8f, 0}, {1.9f, 0.9f}, {0, 1.3f}, {-1.9f, 0.9f}},
                .depth = size.z + 0.4f,
                .colour = lighter(skies.at(set), 0.15f)});
    add_inked_panel(mesh, {0, 1.4f, size.z / 2 + 2 * coat}, {2.2f, 2.8f}, palette::ink);
    add_disc(mesh, {0, 3.75f, size.z / 2 + 0.2f + coat}, vec2{0.42f}, palette::yellow, 10);
    for (const float side : both_sides) {
        add_inked_panel(mesh, {1.8f * side, 1.7f, size.z / 2 + 2 * coat}, {0.8f, 1.2f},
                        floors.at(set));
    }
}

void add_room(MeshBuilder& mesh, int set, Random& random) {
    constexpr vec3 size = FilmSet::room;
    constexpr float half = size.x / 2;
    constexpr float floor = 0.03f;
    mesh.patch(benday::rectangle_points({-half, -size.z}, {half, 0}), floor, floors.at(set));
    for (const vec2 place : sprinkle(16, {half - 1, size.z / 2 - 1}, random)) {
        const std::vector<vec2> corners =
            benday::circle_points(place - vec2{0, size.z / 2}, 0.4f, 7);
        mesh.patch(corners, floor + coat, darker(floors.at(set), 0.1f));
    }
    for (const float side : both_sides) {
        const auto wall = mesh.place({.at = {half * side, 0, -size.z / 2}, .yaw = -90 * side});
        mesh.panel({0, size.y / 2, 0}, {size.z, size.y}, skies.at(set));
    }
    const auto back = mesh.place({.at = {0, 0, -size.z}});
    mesh.panel({0, size.y / 2, 0}, {size.x, size.y}, skies.at(set));
    if (set == 0) {
        paint_desert(mesh);
    } else {
        paint_space(mesh, random);
    }
}

} // namespace oddjobs::wobble_league::studio
