#include "oddjobs/jobs/bin_day/art/gear.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour casing = rgb(0x5b3fa8);
constexpr Colour copper = rgb(0xf08a4b);
constexpr float clock_depth = 0.4f;

MeshRef make_base() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.85f, 0}, {0.8f, 0.3f}, {0.55f, 0.4f}},
                .colour = casing,
                .sides = 8,
                .smooth = false});
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw + 45});
        mesh.rod({.from = {0, 0.3f, 0.68f},
                  .to = {0, 1.2f, 0.4f},
                  .radius = 0.07f,
                  .colour = copper,
                  .sides = 4});
    }
    mesh.lathe({.profile = {{0.52f, 1.15f}, {0.45f, 1.3f}}, .colour = casing, .sides = 8});
    return mesh.build();
}

MeshRef make_core() {
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{0.5f}, .colour = time_violet, .sides = 8});
    return mesh.build();
}

MeshRef make_dish() {
    MeshBuilder mesh;
    mesh.rod({.to = {0, 1, 0}, .colour = material::rubber, .sides = 4});
    mesh.lathe(
        {.profile = {{0.12f, 0.95f}, {0.45f, 1.1f}, {0.66f, 1.35f}}, .colour = material::steel});
    mesh.patch(benday::circle_points({}, 0.5f, 10), 1.35f + coat, casing);
    mesh.rod({.from = {0, 1.3f, 0},
              .to = {0, 1.8f, 0},
              .radius = 0.05f,
              .colour = material::steel,
              .sides = 4});
    mesh.ball(
        {.at = {0, 1.85f, 0}, .radii = vec3{0.15f}, .colour = material::bright_red, .sides = 6});
    return mesh.build();
}

MeshRef make_coil() {
    constexpr int rings = 4;
    MeshBuilder mesh;
    mesh.rod({.to = {0, 1.6f, 0}, .colour = material::rubber, .sides = 4});
    for (int ring = 0; ring < rings; ++ring) {
        const auto up = static_cast<float>(ring);
        const float radius = 0.44f - 0.06f * up;
        mesh.lathe({.at = {0, 0.5f + 0.27f * up, 0},
                    .profile = {{radius, 0}, {radius, 0.12f}},
                    .colour = copper,
                    .sides = 8});
    }
    mesh.ball({.at = {0, 1.75f, 0}, .radii = vec3{0.3f}, .colour = palette::glass, .sides = 8});
    return mesh.build();
}

MeshRef make_clock() {
    constexpr float face = clock_depth / 2 + coat;
    MeshBuilder mesh;
    mesh.prism({.outline = benday::circle_points({}, 0.82f, 14),
                .depth = clock_depth,
                .colour = time_violet});
    add_disc(mesh, {0, 0, face}, vec2{0.66f}, palette::white, 14);
    for (const float roll : quarter_turns) {
        const auto hour = mesh.place({.roll = roll});
        mesh.panel({0, 0.54f, face + coat}, {0.09f, 0.16f}, palette::ink);
    }
    for (const float side : both_sides) {
        const auto bell = mesh.place({.roll = 36 * side});
        mesh.lathe({.profile = {{0.34f, 0.86f}, {0.26f, 1.08f}, {0, 1.18f}},
                    .colour = palette::yellow,
                    .sides = 8});
    }
    return mesh.build();
}

MeshRef make_clock_hand() {
    constexpr float z = clock_depth / 2 + 3 * coat;
    MeshBuilder mesh;
    mesh.face({{-0.08f, -0.08f, z}, {0.08f, -0.08f, z}, {0.03f, 0.55f, z}, {-0.03f, 0.55f, z}},
              palette::ink);
    return mesh.build();
}

} // namespace

TimeMachine make_time_machine() {
    return {.base = make_base(),
            .core = make_core(),
            .pieces = {make_dish(), make_coil(), make_clock()},
            .clock_hand = make_clock_hand()};
}

} // namespace oddjobs::art
