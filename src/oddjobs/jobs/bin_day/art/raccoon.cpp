#include "oddjobs/jobs/bin_day/art/raccoon.hpp"

#include <cmath>

namespace oddjobs::art {
namespace {

constexpr Colour fur = rgb(0xb4aebc);
constexpr Colour dark_fur = rgb(0x3a3450);
constexpr Colour pale_fur = palette::white;

constexpr float raccoon_metres_per_stride = 1.5f;
constexpr float raccoon_belly_height = 0.52f;

MeshRef make_raccoon_body() {
    MeshBuilder mesh;
    mesh.ball({.radii = {0.38f, 0.35f, 0.52f}, .colour = fur, .sides = 8});
    return mesh.build();
}

void add_masked_eye(MeshBuilder& mesh) {
    const auto cheek = mesh.place({.at = {0.18f, 0.07f, 0.29f}, .yaw = 27, .roll = -14});
    add_disc(mesh, {0, 0.04f, 0}, {0.23f, 0.17f}, pale_fur);
    add_disc(mesh, {0, 0, coat}, {0.24f, 0.135f}, dark_fur);
    add_disc(mesh, {-0.02f, 0, 2 * coat}, vec2{0.075f}, palette::white, 6);
    add_disc(mesh, {-0.03f, 0, 3 * coat}, vec2{0.04f}, palette::ink, 4);
}

void add_ear(MeshBuilder& mesh) {
    const auto crown = mesh.place({.at = {0.23f, 0.2f, -0.04f}, .roll = -24});
    mesh.prism(
        {.outline = {{-0.15f, 0}, {0.15f, 0}, {0, 0.33f}}, .depth = 0.14f, .colour = dark_fur});
    mesh.face({{-0.08f, 0.06f, 0.08f}, {0.08f, 0.06f, 0.08f}, {0, 0.24f, 0.08f}}, pale_fur);
}

void add_snout(MeshBuilder& mesh) {
    const auto forward = mesh.place({.at = {0, -0.1f, 0.22f}, .pitch = 98});
    mesh.lathe({.profile = {{0.19f, 0}, {0.07f, 0.3f}}, .colour = pale_fur, .sides = 6});
    mesh.ball({.at = {0, 0.32f, 0}, .radii = vec3{0.08f}, .colour = palette::ink, .sides = 4});
}

MeshRef make_raccoon_head() {
    MeshBuilder mesh;
    mesh.ball({.radii = {0.43f, 0.32f, 0.33f}, .colour = fur, .sides = 8});
    mesh.ball({.at = {0, 0.05f, 0.06f},
               .radii = {0.5f, 0.17f, 0.24f},
               .colour = dark_fur,
               .finish = Finish::plain,
               .sides = 8});
    add_snout(mesh);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_masked_eye(mesh);
        add_ear(mesh);
    }
    return mesh.build();
}

/// Rises along y.
MeshRef make_tail() {
    constexpr std::array radii{0.1f, 0.19f, 0.23f, 0.23f, 0.18f, 0.0f};
    constexpr float ring_length = 0.19f;
    MeshBuilder mesh;
    for (std::size_t ring = 1; ring < radii.size(); ++ring) {
        const float end = ring_length * ring;
        mesh.lathe({.profile = {{radii[ring - 1], end - ring_length}, {radii[ring], end}},
                    .colour = ring % 2 == 0 ? lighter(fur, 0.6f) : dark_fur,
                    .sides = 6,
                    .smooth = false});
    }
    return mesh.build();
}

MeshRef make_raccoon_leg() {
    MeshBuilder mesh;
    mesh.box({.at = {0, -0.38f, 0.03f},
              .size = {0.16f, 0.4f, 0.22f},
              .colour = dark_fur,
              .top_scale = {1.2f, 0.9f}});
    return mesh.build();
}

} // namespace

Raccoon make_raccoon() {
    return {.body = make_raccoon_body(),
            .head = make_raccoon_head(),
            .tail = make_tail(),
            .leg = make_raccoon_leg()};
}

void add_raccoon(Scene& scene, const Raccoon& raccoon, const PestPose& pose, const Thing& style) {
    const float stride = wave(pose.metres_walked / raccoon_metres_per_stride);
    const float rearing = 62 * pose.rear_up;
    const float height = raccoon_belly_height + 0.08f * std::abs(stride) + 0.2f * pose.rear_up;
    const Placement middle{
        .at = pose.at + vec3{0, height, 0}, .yaw = pose.yaw, .pitch = -rearing - pose.tumble};
    const mat4 body = middle.matrix();
    add_part(scene, raccoon.body, body, style);

    const Placement neck{
        .at = {0, 0.22f, 0.56f}, .pitch = rearing - 24, .roll = 7 * wave(pose.seconds * 0.7f)};
    add_part(scene, raccoon.head, body * neck.matrix(), style);

    const Placement rump{
        .at = {0, 0.08f, -0.42f}, .pitch = rearing - 58, .roll = 20 * wave(pose.seconds * 1.6f)};
    add_part(scene, raccoon.tail, body * rump.matrix(), style);

    for (const float side : both_sides) {
        const float swing = 42 * stride * side;
        const float clawing = 30 * pose.rear_up * wave(pose.seconds * 4) * side;
        const Placement fore{.at = {0.22f * side, -0.14f, 0.27f}, .pitch = swing + clawing};
        const Placement hind{.at = {0.24f * side, -0.14f, -0.27f}, .pitch = rearing - swing};
        add_part(scene, raccoon.leg, body * fore.matrix(), style);
        add_part(scene, raccoon.leg, body * hind.matrix(), style);
    }
}

} // namespace oddjobs::art
