#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/bin_day/art/king.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

#include <glm/trigonometric.hpp>

namespace oddjobs::art {
namespace {

constexpr Colour junk_purple = rgb(0x8a3fe0);
constexpr Colour rust = rgb(0xc9652f);

constexpr float junk_wheel_radius = 0.7f;
constexpr float junk_deck = 1;
constexpr vec3 junk_cab_roof{0, 2.5f, 2.15f};
constexpr vec3 dustbin_mouth{0, 2.6f, -2};
constexpr float dustbin_radius = 1.3f;

void add_riveted_patch(MeshBuilder& mesh, const Placement& placement, Colour colour) {
    const auto placed = mesh.place(placement);
    add_inked_panel(mesh, {0, 0, 2 * coat}, {0.62f, 0.44f}, colour);
    for (const vec2 corner : benday::rectangle_points({-0.22f, -0.13f}, {0.22f, 0.13f})) {
        add_disc(mesh, {corner, 3 * coat}, vec2{0.04f}, palette::ink, 4);
    }
}

/// The cab wears a raccoon's mask, over a bumper full of teeth.
void add_junk_cab(MeshBuilder& mesh) {
    const auto cab = mesh.place({.at = {0, 0, junk_cab_roof.z}});
    mesh.box(
        {.at = {0, 0.7f, 0}, .size = {2.3f, junk_cab_roof.y - 0.85f, 2.2f}, .colour = junk_purple});
    mesh.box({.at = {0, junk_cab_roof.y - 0.16f, -0.05f},
              .size = {2.5f, 0.16f, 2.2f},
              .colour = rgb(0xffb42a)});
    mesh.box({.at = {0, 1.5f, 0.75f}, .size = {2.36f, 0.62f, 0.8f}, .colour = material::rubber});
    mesh.box({.at = {0, 0.45f, 1.15f}, .size = {2.6f, 0.35f, 0.4f}, .colour = rust});
    for (const float x : spread(6, 2.5f)) {
        mesh.lathe({.at = {x, 0.8f, 1.24f},
                    .profile = {{0.17f, 0}, {0, 0.48f}},
                    .colour = palette::white,
                    .sides = 4,
                    .smooth = false});
    }
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eyeball(mesh,
                    {.at = {0.58f, 1.8f, 1.14f}, .pitch = -15, .scale = {0.32f, 0.24f, 0.2f}});
        add_riveted_patch(mesh, {.at = {1.15f, 1.85f, -0.4f}, .yaw = 90, .roll = 12 * side},
                          side > 0 ? palette::mint : material::pink);
    }
}

void add_giant_dustbin(MeshBuilder& mesh) {
    constexpr int sides = 14;
    const float top = dustbin_mouth.y;
    const auto back = mesh.place({.at = {0, 0, dustbin_mouth.z}});
    mesh.lathe({.profile = {{1.05f, junk_deck}, {1.2f, top - 0.2f}},
                .colour = material::steel,
                .sides = sides,
                .smooth = false});
    mesh.lathe({.profile = {{dustbin_radius, top - 0.22f}, {dustbin_radius, top}},
                .colour = palette::yellow,
                .sides = sides});
    mesh.patch(benday::circle_points({}, 1.1f, sides), top + coat, material::throat);
    mesh.patch(benday::circle_points({}, 0.7f, sides), top + 2 * coat, palette::ink);
    for (const float yaw : spread(sides, 360)) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.rod({.from = {0, junk_deck + 0.15f, 1.05f},
                  .to = {0, top - 0.35f, 1.17f},
                  .radius = 0.05f,
                  .colour = palette::smoke,
                  .finish = Finish::plain,
                  .sides = 4});
    }
    add_riveted_patch(mesh, {.at = {0, 1.7f, -1.2f}, .yaw = 180, .roll = 14, .scale = vec3{1.3f}},
                      rust);
}

void add_stovepipe(MeshBuilder& mesh) {
    constexpr vec3 elbow{1.1f, 2.5f, 0.7f};
    constexpr vec3 cowl{1.3f, 3.2f, 0.45f};
    mesh.rod({.from = {1, junk_deck, 0.7f}, .to = elbow, .radius = 0.16f, .colour = rust});
    mesh.rod({.from = elbow, .to = cowl, .radius = 0.16f, .colour = material::charcoal});
    mesh.lathe({.at = cowl, .profile = {{0.34f, 0}, {0, 0.3f}}, .colour = rust, .sides = 6});
}

/// A bath full of what the King throws.
void add_royal_hoard(MeshBuilder& mesh) {
    const auto middle = mesh.place({.at = {0, junk_deck, 0.2f}});
    mesh.box({.size = {1.9f, 0.7f, 1.2f}, .colour = palette::white, .top_scale = {1.25f, 1.2f}});
    mesh.patch(benday::rectangle_points({-1.05f, -0.6f}, {1.05f, 0.6f}), 0.7f + coat,
               material::muck);
    add_bag(mesh, {-0.62f, 0.5f, 0.1f}, 0.48f, material::bin_bag);
    add_bag(mesh, {0.15f, 0.5f, -0.1f}, 0.42f, material::cabbage);
    add_carton(mesh, {.at = {0.72f, 0.6f, -0.2f}, .yaw = 20, .roll = -18, .scale = vec3{0.55f}},
               material::cardboard);
    add_fish_bone(mesh, {.at = {-0.95f, 0.7f, -0.35f}, .yaw = 60, .roll = 30, .scale = vec3{1.4f}});
}

MeshRef make_junk_body() {
    MeshBuilder mesh;
    mesh.box({.at = {0, 0.55f, 0}, .size = {1.8f, 0.3f, 6.4f}, .colour = material::rubber});
    mesh.box(
        {.at = {0, junk_deck - 0.2f, -1.2f}, .size = {2.3f, 0.2f, 4.5f}, .colour = junk_purple});
    add_junk_cab(mesh);
    add_giant_dustbin(mesh);
    add_stovepipe(mesh);
    add_royal_hoard(mesh);
    const auto tail = mesh.place({.at = {0, 0.5f, -3.42f}, .yaw = 180});
    mesh.box({.size = {2.5f, 0.45f, 0.16f}, .colour = rust});
    add_warning_band(mesh, {.centre = {0, 0.22f, 0.08f + coat},
                            .size = {2.3f, 0.32f},
                            .count = 5,
                            .stripe = junk_purple});
    return mesh.build();
}

MeshRef make_junk_wheel() {
    MeshBuilder mesh;
    add_wheel(mesh, {}, junk_wheel_radius, 0.55f, 9);
    const auto outward = mesh.place({.yaw = 90});
    add_star_badge(mesh, {0, 0, 0.275f + 3 * coat}, 0.5f, palette::yellow);
    return mesh.build();
}

/// It runs along -z from its hinge, and has a target on its underside.
MeshRef make_dustbin_lid() {
    MeshBuilder mesh;
    const auto middle = mesh.place({.at = {0, 0.04f, -dustbin_radius}});
    mesh.lathe({.profile = {{1.34f, 0}, {1.34f, 0.14f}, {1.05f, 0.2f}},
                .colour = material::steel,
                .sides = 14});
    mesh.lathe(
        {.profile = {{1, 0.18f}, {0.6f, 0.4f}, {0, 0.46f}}, .colour = junk_purple, .sides = 14});
    mesh.box({.at = {0, 0.44f, 0},
              .size = {0.8f, 0.22f, 0.18f},
              .colour = palette::yellow,
              .top_scale = {0.7f, 1}});
    const auto underside = mesh.place({.pitch = 90});
    add_disc(mesh, {0, 0, coat}, vec2{1.1f}, material::bright_red, 14);
    add_disc(mesh, {0, 0, 2 * coat}, vec2{0.75f}, palette::white, 14);
    add_disc(mesh, {0, 0, 3 * coat}, vec2{0.38f}, material::bright_red, 14);
    return mesh.build();
}

} // namespace

KingsLorry make_kings_lorry() {
    KingsLorry lorry = make_king_alone();
    lorry.body = make_junk_body();
    lorry.wheel = make_junk_wheel();
    lorry.lid = make_dustbin_lid();
    return lorry;
}

void add_kings_lorry(Scene& scene, const KingsLorry& lorry, const LorryPose& pose,
                     const KingPose& king, const Thing& style) {
    const mat4 ground = Placement{.at = pose.at, .yaw = pose.yaw}.matrix();
    const Placement bulge{.scale = vec3{1} + vec3{0.16f, 0.08f, 0} * pose.gulp};
    const mat4 sprung = chassis_of(pose) * bulge.matrix();
    add_part(scene, lorry.body, sprung, style);

    const Placement hinge{.at = dustbin_mouth + vec3{0, 0, dustbin_radius},
                          .pitch = 100 * king.lid};
    add_part(scene, lorry.lid, sprung * hinge.matrix(), style);

    const float spin = glm::degrees(pose.metres_driven / junk_wheel_radius);
    for (const float side : both_sides) {
        for (const float axle : {2.1f, -1.9f}) {
            // No wheel is quite straight on its axle.
            const Placement hub{.at = {1.1f * side, junk_wheel_radius, axle},
                                .yaw = axle > 0 ? pose.steer : 0,
                                .pitch = spin + 50 * axle,
                                .roll = 5,
                                .scale = {side, 1, 1}};
            add_part(scene, lorry.wheel, ground * hub.matrix(), style);
        }
    }

    Thing standing = style;
    standing.transform = sprung * Placement{.at = junk_cab_roof, .yaw = 180}.matrix();
    add_king(scene, lorry, king, pose.seconds, standing);
}

} // namespace oddjobs::art
