#include "oddjobs/jobs/bin_day/art/goose.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::art {
namespace {

constexpr Colour down = palette::white;
constexpr Colour quills = rgb(0xcfcbe4);
constexpr Colour bill = rgb(0xff8a1e);

constexpr float goose_metres_per_stride = 1.3f;
constexpr float goose_belly_height = 0.7f;
constexpr float neck_length = 0.75f;

MeshRef make_goose_body() {
    MeshBuilder mesh;
    mesh.ball({.radii = {0.42f, 0.38f, 0.56f}, .colour = down, .sides = 8});
    {
        const auto tail = mesh.place({.at = {0, 0.04f, -0.32f}, .pitch = -58});
        mesh.lathe({.profile = {{0.28f, 0}, {0, 0.6f}}, .colour = down, .sides = 5});
    }
    return mesh.build();
}

MeshRef make_neck() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.2f, -0.1f}, {0.12f, 0.3f}, {0.12f, neck_length}},
                .colour = down,
                .sides = 6});
    return mesh.build();
}

void add_glaring_eye(MeshBuilder& mesh) {
    const auto cheek = mesh.place({.at = {0.19f, 0.12f, 0.18f}, .yaw = 50, .pitch = -24});
    add_disc(mesh, {}, vec2{0.075f}, palette::ink, 6);
    add_stroke(mesh, {-0.13f, 0.03f}, {0.12f, 0.14f}, 0.06f, coat, palette::ink);
}

void add_bill(MeshBuilder& mesh, float thickness, Colour colour) {
    const auto forward = mesh.place({.pitch = 90});
    mesh.box({.size = {0.3f, 0.42f, thickness}, .colour = colour, .top_scale = {0.55f, 0.35f}});
}

MeshRef make_goose_head() {
    MeshBuilder mesh;
    mesh.ball({.radii = {0.26f, 0.25f, 0.3f}, .colour = down, .sides = 8});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_glaring_eye(mesh);
    }
    {
        const auto face = mesh.place({.at = {0, 0, 0.22f}});
        add_bill(mesh, 0.18f, bill);
    }
    return mesh.build();
}

MeshRef make_jaw() {
    MeshBuilder mesh;
    add_bill(mesh, 0.08f, mix(bill, palette::red, 0.6f));
    return mesh.build();
}

MeshRef make_wing() {
    MeshBuilder mesh;
    {
        const auto level = mesh.place({.pitch = 90});
        mesh.prism(
            {.outline = {{0, 0.2f}, {0.45f, 0.26f}, {0.95f, -0.05f}, {0.55f, -0.26f}, {0, -0.2f}},
             .depth = 0.1f,
             .colour = quills});
    }
    for (const float z : spread(2, 0.3f)) {
        add_stripe(mesh, {0.35f, z}, {0.72f, z - 0.03f}, 0.04f, 0.05f + coat, darker(quills, 0.4f));
    }
    return mesh.build();
}

MeshRef make_goose_leg() {
    constexpr float length = 0.44f;
    MeshBuilder mesh;
    mesh.rod({.from = {0, -length, 0}, .to = {}, .radius = 0.05f, .colour = bill, .sides = 4});
    {
        const auto flat = mesh.place({.at = {0, -length, 0}, .pitch = 90});
        mesh.prism({.outline = {{0, -0.08f}, {0.19f, 0.34f}, {-0.19f, 0.34f}},
                    .depth = 0.05f,
                    .colour = bill});
    }
    return mesh.build();
}

} // namespace

Goose make_goose() {
    return {.body = make_goose_body(),
            .neck = make_neck(),
            .head = make_goose_head(),
            .jaw = make_jaw(),
            .wing = make_wing(),
            .leg = make_goose_leg()};
}

void add_goose(Scene& scene, const Goose& goose, const PestPose& pose, const Thing& style) {
    const float stride = wave(pose.metres_walked / goose_metres_per_stride);
    const float fury = std::max(pose.rear_up, pose.tumble > 0 ? 1.0f : 0.0f);
    const float rearing = 30 * pose.rear_up;
    const Placement middle{.at =
                               pose.at + vec3{0, goose_belly_height + 0.05f * std::abs(stride), 0},
                           .yaw = pose.yaw,
                           .pitch = -rearing - pose.tumble,
                           .roll = 13 * stride};
    const mat4 body = middle.matrix();
    add_part(scene, goose.body, body, style);

    // The neck pumps with each step, and shoots forward to hiss.
    const float reach =
        14 + 12 * wave(2 * pose.metres_walked / goose_metres_per_stride) + 72 * fury;
    const mat4 neck = body * Placement{.at = {0, 0.14f, 0.36f}, .pitch = reach}.matrix();
    const Placement poll{.at = {0, neck_length, 0},
                         .pitch = rearing - reach - 12,
                         .roll = 9 * wave(pose.seconds * 0.8f)};
    const mat4 head = neck * poll.matrix();
    const float honk = std::max(fury, std::clamp(4 * wave(pose.seconds * 0.9f) - 3, 0.0f, 1.0f));
    const Placement hinge{.at = {0, -0.1f, 0.18f}, .pitch = 42 * honk};
    add_part(scene, goose.neck, neck, style);
    add_part(scene, goose.head, head, style);
    add_part(scene, goose.jaw, head * hinge.matrix(), style);

    const float flap = fury * (22 + 38 * wave(pose.seconds * 6));
    for (const float side : both_sides) {
        const mat4 flank = body * Placement{.scale = {side, 1, 1}}.matrix();
        const Placement shoulder{.at = {0.3f, 0.2f, 0.24f},
                                 .yaw = 84 * (1 - fury),
                                 .roll = flap,
                                 .scale = vec3{0.85f + 0.4f * fury}};
        const Placement fold{.pitch = 48 * (1 - fury)};
        const Placement hip{.at = {0.18f, -0.24f, 0}, .pitch = rearing + 44 * stride * side};
        add_part(scene, goose.wing, flank * shoulder.matrix() * fold.matrix(), style);
        add_part(scene, goose.leg, flank * hip.matrix(), style);
    }
}

} // namespace oddjobs::art
