#include "oddjobs/jobs/bin_day/art/beasts.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

struct Plumage {
    Colour body;
    Colour wing;
    Colour wing_tip;
    Colour beak;
};

constexpr Plumage gull_plumage{palette::white, rgb(0xdfe6f8), material::rubber, rgb(0xffc61a)};
constexpr Plumage crow_plumage{rgb(0x433a66), rgb(0x54488a), rgb(0x2c2648), rgb(0xffb42a)};

constexpr float gull_belly_height = 0.62f;

void add_gull_head(MeshBuilder& mesh, const Plumage& plumage) {
    const auto head = mesh.place({.at = {0, 0.42f, 0.42f}});
    mesh.ball({.radii = {0.29f, 0.3f, 0.31f}, .colour = plumage.body, .sides = 8});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eyeball(mesh,
                    {.at = {0.15f, 0.14f, 0.18f}, .yaw = 20, .pitch = -20, .scale = vec3{0.12f}});
        mesh.rod({.from = {0.02f, 0.21f, 0.3f},
                  .to = {0.28f, 0.32f, 0.16f},
                  .radius = 0.04f,
                  .colour = palette::ink,
                  .finish = Finish::plain,
                  .sides = 4});
    }
    mesh.ball({.at = {0, -0.1f, 0.62f},
               .radii = vec3{0.08f},
               .colour = palette::red,
               .finish = Finish::plain,
               .sides = 5});
    const auto forward = mesh.place({.at = {0, -0.02f, 0.22f}, .pitch = 94});
    mesh.box({.size = {0.26f, 0.56f, 0.22f}, .colour = plumage.beak, .top_scale = {0.35f, 0.5f}});
}

MeshRef make_gull_body(const Plumage& plumage) {
    MeshBuilder mesh;
    mesh.ball({.radii = {0.36f, 0.35f, 0.56f}, .colour = plumage.body, .sides = 8});
    add_gull_head(mesh, plumage);
    for (const float side : both_sides) {
        const vec3 foot{0.15f * side, -gull_belly_height, 0.05f};
        mesh.rod({.from = foot,
                  .to = {foot.x, -0.2f, 0},
                  .radius = 0.045f,
                  .colour = palette::orange,
                  .sides = 4});
        mesh.box({.at = foot + vec3{0, 0, 0.08f},
                  .size = {0.22f, 0.06f, 0.3f},
                  .colour = palette::orange});
    }
    const auto level = mesh.place({.at = {0, 0.08f, 0}, .pitch = 100});
    mesh.prism({.outline = {{-0.14f, -0.4f}, {0.14f, -0.4f}, {0.32f, -0.95f}, {-0.32f, -0.95f}},
                .depth = 0.08f,
                .colour = plumage.wing});
    return mesh.build();
}

/// The left one, spread along +x.
MeshRef make_gull_wing(const Plumage& plumage) {
    MeshBuilder mesh;
    const auto level = mesh.place({.pitch = 90});
    mesh.prism({.outline = {{0, 0.22f}, {0.55f, 0.36f}, {0.9f, 0.2f}, {0.8f, -0.2f}, {0, -0.28f}},
                .depth = 0.09f,
                .colour = plumage.wing});
    mesh.prism({.outline = {{0.9f, 0.2f}, {1.25f, -0.22f}, {0.8f, -0.2f}},
                .depth = 0.09f,
                .colour = plumage.wing_tip});
    return mesh.build();
}

} // namespace

Gull make_gull(bool is_crow) {
    const Plumage& plumage = is_crow ? crow_plumage : gull_plumage;
    return {.body = make_gull_body(plumage), .wing = make_gull_wing(plumage)};
}

void add_gull(Scene& scene, const Gull& gull, const PestPose& pose, const Thing& style) {
    const float beat = pose.rear_up * wave(pose.seconds * 3.2f);
    const float folded = 1 - pose.rear_up;
    const float peck = 8 * folded * wave(pose.seconds * 1.4f);
    const Placement middle{.at = pose.at + vec3{0, gull_belly_height - 0.07f * beat, 0},
                           .yaw = pose.yaw,
                           .pitch = peck - pose.tumble};
    const mat4 body = middle.matrix();
    add_part(scene, gull.body, body, style);
    for (const float side : both_sides) {
        const mat4 flank = body * Placement{.scale = {side, 1, 1}}.matrix();
        const Placement shoulder{.at = {0.25f, 0.2f, 0.1f + 0.15f * folded},
                                 .yaw = 84 * folded,
                                 .roll = 10 * pose.rear_up + 38 * beat,
                                 .scale = vec3{1 - 0.2f * folded}};
        const Placement fold{.pitch = 48 * folded};
        add_part(scene, gull.wing, flank * shoulder.matrix() * fold.matrix(), style);
    }
}

} // namespace oddjobs::art
