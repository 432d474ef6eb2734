#include "oddjobs/jobs/bin_day/art/train.hpp"

#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

constexpr float footplate = 1.05f;
constexpr Colour engine_red = rgb(0xe8323c);

void add_underframe(MeshBuilder& mesh, Colour colour) {
    constexpr float wheel_radius = 0.48f;
    mesh.box({.at = {0, 0.55f, 0}, .size = {0.4f, 0.25f, 5.5f}, .colour = material::rubber});
    mesh.box({.at = {0, footplate - 0.25f, 0}, .size = {2.4f, 0.25f, 5}, .colour = colour});
    for (const float side : both_sides) {
        for (const float z : spread(3, 4.8f)) {
            const auto axle = mesh.place({.at = {1.05f * side, wheel_radius, z}, .yaw = 90 * side});
            mesh.prism({.outline = benday::circle_points({}, wheel_radius, 10),
                        .depth = 0.26f,
                        .colour = material::rubber});
            add_disc(mesh, {0, 0, 0.13f + coat}, vec2{0.26f}, palette::yellow);
        }
    }
}

/// A drum that lies along z, with brass bands.
void add_banded_drum(MeshBuilder& mesh, vec3 middle, vec2 size, Colour colour, Colour bands) {
    const float radius = size.x / 2;
    const float end = size.y / 2;
    const auto lying = mesh.place({.at = middle, .pitch = 90});
    mesh.lathe({.profile = {{0.6f * radius, -end},
                            {radius, 0.25f - end},
                            {radius, end - 0.25f},
                            {0.6f * radius, end}},
                .colour = colour,
                .sides = 12});
    for (const float along : spread(3, size.y)) {
        mesh.lathe({.profile = {{radius + 0.03f, along - 0.1f}, {radius + 0.03f, along + 0.1f}},
                    .colour = bands,
                    .finish = Finish::plain,
                    .sides = 12});
    }
}

void add_drivers_cab(MeshBuilder& mesh) {
    const auto cab = mesh.place({.at = {0, footplate, -1.65f}});
    mesh.box({.size = {2.2f, 1.9f, 1.6f}, .colour = engine_red});
    mesh.box({.at = {0, 1.9f, 0},
              .size = {2.4f, 0.28f, 2},
              .colour = material::rubber,
              .top_scale = {0.6f, 1}});
    for (const float yaw : {90.0f, 180.0f, 270.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        add_inked_panel(mesh, {0, 1.3f, (yaw == 180 ? 0.8f : 1.1f) + coat}, {1, 0.7f},
                        palette::glass);
    }
}

/// Its lamps glare, and its cowcatcher is a set of teeth.
void add_engine_scowl(MeshBuilder& mesh) {
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eyeball(mesh, {.at = {0.36f, 2.15f, 2.2f}, .pitch = -20, .scale = vec3{0.33f}});
        mesh.rod({.from = {0.04f, 2.38f, 2.45f},
                  .to = {0.72f, 2.62f, 2.2f},
                  .radius = 0.09f,
                  .colour = material::rubber,
                  .sides = 4});
    }
    mesh.box({.at = {0, 0.2f, 2.35f},
              .size = {2.3f, 0.95f, 0.6f},
              .colour = material::throat,
              .top_scale = {1, 0.2f},
              .top_shift = {0, -0.1f}});
    for (const float x : spread(5, 2.3f)) {
        mesh.rod({.from = {x, 0.22f, 2.62f},
                  .to = {x, 1.15f, 2.34f},
                  .radius = 0.16f,
                  .colour = palette::white,
                  .sides = 4});
    }
}

MeshRef make_log_wagon() {
    MeshBuilder mesh;
    add_underframe(mesh, palette::green);
    for (const int row : {0, 1}) {
        for (const float x : spread(3 - row, 0.72f * (3 - row))) {
            const auto log = mesh.place({.at = {x, footplate + 0.36f + 0.62f * row, 0}});
            mesh.rod({.from = {0, 0, -2.3f},
                      .to = {0, 0, 2.3f},
                      .radius = 0.38f,
                      .colour = material::bark,
                      .sides = 8});
            mesh.rod({.from = {0, 0, -2.32f},
                      .to = {0, 0, 2.32f},
                      .radius = 0.27f,
                      .colour = material::sand,
                      .finish = Finish::plain,
                      .sides = 8});
        }
    }
    for (const float z : spread(2, 5.6f)) {
        for (const float side : both_sides) {
            mesh.box({.at = {1.12f * side, footplate, z},
                      .size = {0.16f, 1.3f, 0.22f},
                      .colour = palette::green});
        }
    }
    return mesh.build();
}

MeshRef make_tank_wagon() {
    MeshBuilder mesh;
    add_underframe(mesh, material::iron);
    add_banded_drum(mesh, {0, footplate + 1, 0}, {2.1f, 4.8f}, palette::paper, palette::blue);
    mesh.lathe({.at = {0, footplate + 1.95f, 0},
                .profile = {{0.45f, 0}, {0.45f, 0.25f}, {0.2f, 0.38f}},
                .colour = palette::blue});
    return mesh.build();
}

MeshRef make_duck_wagon() {
    MeshBuilder mesh;
    add_underframe(mesh, palette::blue);
    const auto load = mesh.place({.at = {0, footplate, 0}});
    mesh.ball({.at = {0, 0.7f, -0.3f},
               .radii = {1.05f, 0.8f, 1.6f},
               .colour = palette::yellow,
               .sides = 12});
    mesh.ball({.at = {0, 1.25f, -1.75f},
               .radii = {0.4f, 0.5f, 0.35f},
               .colour = palette::yellow,
               .sides = 8});
    mesh.ball(
        {.at = {0, 1.68f, 0.85f}, .radii = vec3{0.72f}, .colour = palette::yellow, .sides = 12});
    mesh.ball({.at = {0, 1.52f, 1.65f}, .radii = {0.48f, 0.17f, 0.5f}, .colour = palette::orange});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eyeball(mesh,
                    {.at = {0.42f, 1.95f, 1.25f}, .yaw = 45, .pitch = -20, .scale = vec3{0.22f}});
        mesh.ball({.at = {0.92f, 0.85f, -0.4f},
                   .radii = {0.25f, 0.42f, 0.85f},
                   .colour = rgb(0xffb42a),
                   .sides = 8});
    }
    return mesh.build();
}

} // namespace

MeshRef make_steam_engine() {
    MeshBuilder mesh;
    add_underframe(mesh, material::charcoal);
    add_banded_drum(mesh, {0, footplate + 0.8f, 0.7f}, {1.7f, 3.3f}, engine_red, palette::yellow);
    add_drivers_cab(mesh);
    add_engine_scowl(mesh);
    mesh.ball(
        {.at = {0, 2.7f, 0.15f}, .radii = vec3{0.38f}, .colour = palette::yellow, .sides = 8});
    mesh.lathe({.at = {0, 2.55f, 1.3f},
                .profile = {{0.26f, 0}, {0.28f, 0.4f}, {0.52f, 0.75f}, {0.42f, 0.92f}},
                .colour = material::rubber});
    return mesh.build();
}

std::array<MeshRef, 3> make_wagons() {
    return {make_log_wagon(), make_tank_wagon(), make_duck_wagon()};
}

} // namespace oddjobs::art
