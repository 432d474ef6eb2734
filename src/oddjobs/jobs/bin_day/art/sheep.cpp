#include "oddjobs/jobs/bin_day/art/beasts.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

#include <cmath>

namespace oddjobs::art {
namespace {

constexpr float sheep_metres_per_stride = 1.2f;
constexpr float sheep_belly_height = 0.72f;

MeshRef make_fleece(Colour wool) {
    MeshBuilder mesh;
    mesh.ball({.at = {0, 0.1f, 0}, .radii = {0.42f, 0.42f, 0.5f}, .colour = wool, .sides = 8});
    for (const vec2 at : benday::circle_points({}, 1, 6)) {
        mesh.ball({.at = {0.27f * at.x, 0, 0.36f * at.y},
                   .radii = vec3{0.3f},
                   .colour = wool,
                   .sides = 6});
    }
    mesh.ball({.at = {0, 0.2f, -0.62f}, .radii = vec3{0.14f}, .colour = wool, .sides = 5});
    return mesh.build();
}

void add_curled_horn(MeshBuilder& mesh) {
    constexpr int segments = 7;
    for (int segment = 0; segment < segments; ++segment) {
        const float turn = 0.125f * segment;
        const float reach = 0.27f - 0.012f * segment;
        mesh.ball({.at = {0.2f + 0.045f * segment, 0.02f + reach * wave(turn + 0.25f),
                          -0.02f - reach * wave(turn)},
                   .radii = vec3{0.16f - 0.012f * segment},
                   .colour = material::straw,
                   .sides = 6});
    }
}

MeshRef make_sheep_head(bool is_ram, Colour wool) {
    const Colour muzzle = is_ram ? material::stone : material::charcoal;
    MeshBuilder mesh;
    mesh.ball({.at = {0, 0, 0.14f}, .radii = {0.24f, 0.24f, 0.33f}, .colour = muzzle, .sides = 8});
    mesh.ball(
        {.at = {0, 0.22f, -0.02f}, .radii = {0.2f, 0.14f, 0.18f}, .colour = wool, .sides = 6});
    mesh.ball({.at = {0, 0.02f, 0.45f},
               .radii = {0.08f, 0.05f, 0.05f},
               .colour = material::pink,
               .finish = Finish::plain,
               .sides = 5});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eyeball(mesh, {.at = {0.13f, 0.17f, 0.25f},
                           .yaw = is_ram ? 0.0f : 35.0f,
                           .pitch = -25,
                           .scale = vec3{0.11f}});
        if (is_ram) {
            add_curled_horn(mesh);
            mesh.rod({.from = {0.01f, 0.24f, 0.35f},
                      .to = {0.25f, 0.33f, 0.24f},
                      .radius = 0.035f,
                      .colour = palette::ink,
                      .sides = 4});
        } else {
            mesh.ball({.at = {0.33f, 0.06f, 0.02f},
                       .radii = {0.17f, 0.06f, 0.09f},
                       .colour = muzzle,
                       .sides = 6});
        }
    }
    return mesh.build();
}

MeshRef make_sheep_leg() {
    MeshBuilder mesh;
    mesh.box({.at = {0, -0.52f, 0}, .size = {0.15f, 0.52f, 0.16f}, .colour = material::rubber});
    return mesh.build();
}

} // namespace

Sheep make_sheep(bool is_ram) {
    const Colour wool = is_ram ? rgb(0x62527e) : palette::white;
    return {
        .body = make_fleece(wool), .head = make_sheep_head(is_ram, wool), .leg = make_sheep_leg()};
}

void add_sheep(Scene& scene, const Sheep& sheep, const PestPose& pose, const Thing& style) {
    const float stride = wave(pose.metres_walked / sheep_metres_per_stride);
    const float stoop = 12 * pose.rear_up;
    const Placement middle{.at = pose.at + vec3{0, sheep_belly_height + 0.1f * std::abs(stride), 0},
                           .yaw = pose.yaw,
                           .pitch = stoop - pose.tumble,
                           .roll = 5 * stride};
    const mat4 body = middle.matrix();
    add_part(scene, sheep.body, body, style);

    const Placement neck{.at = {0, 0.28f - 0.3f * pose.rear_up, 0.52f + 0.1f * pose.rear_up},
                         .pitch = 22 * pose.rear_up - 6,
                         .roll = 9 * wave(pose.seconds * 0.6f)};
    add_part(scene, sheep.head, body * neck.matrix(), style);

    for (const float side : both_sides) {
        const float swing = 38 * stride * side;
        const float pawing = side > 0 ? 50 * pose.rear_up * wave(pose.seconds * 4) : 0;
        const Placement fore{.at = {0.22f * side, -0.2f, 0.3f}, .pitch = swing + pawing - stoop};
        const Placement hind{.at = {0.22f * side, -0.2f, -0.3f}, .pitch = -swing - stoop};
        add_part(scene, sheep.leg, body * fore.matrix(), style);
        add_part(scene, sheep.leg, body * hind.matrix(), style);
    }
}

} // namespace oddjobs::art
