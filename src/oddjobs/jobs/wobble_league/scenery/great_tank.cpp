#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;

constexpr Colour frame = rgb(0x4a63b8);
constexpr Colour trim = rgb(0x8fa5e8);
constexpr float half_width = tank_size.x / 2;

void build_frame(Dressing& dressing) {
    constexpr float height = 15;
    MeshBuilder& mesh = dressing.structures_at({0, tank_front});
    mesh.box({.at = {0, dressing.level, tank_front},
              .size = {tank_size.x, tank_sill - dressing.level, 0.7f},
              .colour = trim});
    mesh.box({.at = {0, tank_size.y, tank_front},
              .size = {tank_size.x, height - tank_size.y, 0.7f},
              .colour = frame});
    for (const float side : both_sides) {
        const float x = side * (half_width + 0.4f);
        mesh.box(
            {.at = {x, dressing.level, tank_front}, .size = {0.9f, height, 1}, .colour = trim});
        mesh.box({.at = {x, dressing.level, tank_front - tank_size.z / 2},
                  .size = {0.5f, height, tank_size.z},
                  .colour = frame});
        for (const float y : art::spread(6, tank_size.y)) {
            art::add_disc(mesh, {x, tank_size.y / 2 + y, tank_front + 0.5f + art::coat},
                          vec2{0.14f}, frame, 6);
        }
    }
}

/// No light is baked for it: its lintel would leave it in the dark.
MeshRef build_bed(benday::Random& random) {
    const float back = tank_front - tank_size.z;
    MeshBuilder mesh;
    mesh.patch(benday::rectangle_points({-half_width, back}, {half_width, tank_front}), 0.2f,
               material::sand);
    mesh.panel({0, tank_size.y / 2, back + 1.5f}, {tank_size.x, tank_size.y}, frame);
    for (const float x : art::spread(7, tank_size.x)) {
        const bool is_far = std::abs(x) < 4 || random.percent(50);
        const auto placed = mesh.place({.at = {x, 0.2f, tank_front - (is_far ? 5.2f : 2.4f)}});
        const std::array kinds{reef::add_kelp, reef::add_coral,
                               is_far ? reef::add_rocks : reef::add_kelp};
        random.pick(kinds)(mesh, random);
    }
    return mesh.build();
}

} // namespace

void build_great_tank(Dressing& dressing) {
    build_frame(dressing);
    dressing.unbaked.push_back({.mesh = build_bed(dressing.random), .is_shadow_baked = true});
    MeshBuilder pane;
    pane.panel({0, tank_size.y / 2, tank_front}, {tank_size.x, tank_size.y}, palette::glass);
    dressing.unbaked.push_back({.mesh = pane.build(), .surface = benday::Surface::glass});
}

} // namespace oddjobs::wobble_league
