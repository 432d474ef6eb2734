#include "oddjobs/jobs/bin_day/art/king.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::art {
namespace {

constexpr Colour royal_fur = rgb(0x938bab);
constexpr Colour royal_mask = rgb(0x352e4d);
constexpr Colour royal_bib = rgb(0xf6f0ee);
constexpr Colour royal_red = rgb(0xe0203f);
constexpr Colour royal_gold = rgb(0xffc61a);
constexpr Colour gullet = rgb(0x7a1636);

constexpr int close_up_sides = 16;

/// He looks down his nose, which also shows his face to the high camera.
constexpr Placement royal_head{.at = {0, 1.98f, 0.12f}, .pitch = -12, .scale = vec3{1.14f}};
constexpr vec3 jaw_hinge{0, -0.28f, 0.05f};
constexpr vec3 royal_shoulder{0.68f, 1.38f, 0.1f};
constexpr vec3 royal_paw{0, -0.78f, 0};

void add_lump(MeshBuilder& mesh, const Placement& placement, Colour colour,
              Finish finish = Finish::inked) {
    const auto placed = mesh.place(placement);
    mesh.ball({.colour = colour, .finish = finish, .sides = close_up_sides});
}

void add_spike(MeshBuilder& mesh, const Placement& placement, Colour colour) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{1, 0}, {0.7f, 0.5f}, {0, 1}}, .colour = colour, .sides = 8});
}

void add_scheming_eye(MeshBuilder& mesh) {
    add_lump(mesh,
             {.at = {0.33f, 0.06f, 0.33f}, .yaw = 28, .roll = -10, .scale = {0.42f, 0.24f, 0.23f}},
             royal_mask, Finish::plain);
    add_lump(mesh, {.at = {0.27f, 0.09f, 0.52f}, .yaw = 18, .scale = {0.165f, 0.145f, 0.09f}},
             material::lamplight, Finish::plain);
    add_lump(mesh, {.at = {0.25f, 0.08f, 0.595f}, .scale = {0.06f, 0.075f, 0.035f}}, palette::ink,
             Finish::plain);
    add_lump(mesh,
             {.at = {0.25f, 0.2f, 0.54f}, .yaw = 18, .roll = 20, .scale = {0.22f, 0.075f, 0.1f}},
             royal_mask, Finish::plain);
    add_lump(mesh,
             {.at = {0.29f, 0.3f, 0.46f}, .yaw = 22, .roll = 22, .scale = {0.27f, 0.065f, 0.1f}},
             royal_bib);
}

void add_royal_cheek(MeshBuilder& mesh) {
    add_spike(mesh, {.at = {0.55f, -0.12f, 0.12f}, .roll = -92, .scale = {0.2f, 0.48f, 0.2f}},
              royal_bib);
    add_spike(mesh, {.at = {0.5f, -0.24f, 0.14f}, .roll = -118, .scale = {0.17f, 0.42f, 0.17f}},
              royal_bib);
    add_spike(mesh, {.at = {0.46f, 0.3f, -0.02f}, .roll = -36, .scale = {0.24f, 0.5f, 0.12f}},
              royal_mask);
    add_spike(mesh, {.at = {0.49f, 0.34f, 0.07f}, .roll = -36, .scale = {0.13f, 0.32f, 0.05f}},
              material::pink);
}

/// The upper teeth follow a grin that curls up at its ends. One is gold.
void add_royal_grin(MeshBuilder& mesh) {
    add_lump(mesh, {.at = {0, -0.27f, 0.32f}, .scale = {0.5f, 0.16f, 0.34f}}, gullet,
             Finish::plain);
    add_lump(mesh, {.at = {0, -0.1f, 0.5f}, .scale = {0.31f, 0.17f, 0.36f}}, royal_bib);
    add_lump(mesh, {.at = {0, -0.04f, 0.84f}, .scale = {0.125f, 0.085f, 0.085f}}, palette::ink);
    int count = 0;
    for (const float turn : spread(8, 0.42f)) {
        const vec3 gum{0.49f * wave(turn), -0.22f + 3 * turn * turn,
                       0.34f + 0.35f * wave(turn + 0.25f)};
        add_spike(mesh, {.at = gum, .roll = 180, .scale = {0.075f, 0.14f, 0.05f}},
                  ++count == 6 ? royal_gold : palette::white);
    }
}

void add_royal_crown(MeshBuilder& mesh) {
    constexpr float band = 0.22f;
    const auto askew = mesh.place({.at = {0.04f, 0.44f, -0.04f}, .roll = -9});
    mesh.lathe(
        {.profile = {{0.36f, 0}, {0.41f, band}}, .colour = royal_gold, .sides = close_up_sides});
    add_lump(mesh, {.at = {0, band, 0}, .scale = {0.33f, 0.16f, 0.33f}}, royal_red);
    for (const float yaw : {0.0f, 60.0f, 120.0f, 180.0f, 240.0f, 300.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        add_lump(mesh, {.at = {0, band / 2, 0.385f}, .scale = {0.07f, 0.07f, 0.035f}},
                 palette::water, Finish::plain);
        const auto point = mesh.place({.at = {0, band - 0.02f, 0.36f}, .pitch = 14});
        mesh.prism({.outline = {{-0.19f, 0}, {0.19f, 0}, {0, 0.3f}},
                    .depth = 0.06f,
                    .colour = royal_gold});
        mesh.ball({.at = {0, 0.3f, 0}, .radii = vec3{0.06f}, .colour = royal_gold, .sides = 8});
    }
}

void add_royal_head(MeshBuilder& mesh) {
    const auto head = mesh.place(royal_head);
    add_lump(mesh, {.scale = {0.72f, 0.54f, 0.56f}}, royal_fur);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_scheming_eye(mesh);
        add_royal_cheek(mesh);
    }
    add_royal_grin(mesh);
    add_royal_crown(mesh);
}

void add_royal_cape(MeshBuilder& mesh) {
    {
        const auto behind = mesh.place({.at = {0, 0, -0.36f}, .scale = {1, 1, 0.66f}});
        mesh.lathe({.profile = {{1.2f, 0.14f}, {1.08f, 0.8f}, {0.66f, 1.6f}},
                    .colour = royal_red,
                    .sides = close_up_sides});
        mesh.lathe({.profile = {{1.2f, 0.02f}, {1.27f, 0.12f}, {1.19f, 0.26f}},
                    .colour = palette::white,
                    .sides = close_up_sides});
    }
    for (const vec2 at : benday::circle_points({}, 1, 10)) {
        const vec3 tuft{0.62f * at.x, 1.52f - 0.1f * at.y, 0.54f * at.y - 0.04f};
        mesh.ball({.at = tuft, .radii = {0.25f, 0.17f, 0.23f}, .colour = palette::white});
        mesh.ball({.at = tuft + vec3{0.2f * at.x, 0.06f, 0.18f * at.y},
                   .radii = {0.04f, 0.06f, 0.04f},
                   .colour = palette::ink,
                   .finish = Finish::plain,
                   .sides = 6});
    }
}

/// His chain of office bears a fish bone.
void add_royal_medal(MeshBuilder& mesh) {
    constexpr float face = 0.03f + coat;
    const auto chest = mesh.place({.at = {0, 1.08f, 0.86f}, .pitch = -24});
    mesh.prism({.outline = benday::circle_points({}, 0.22f, close_up_sides),
                .depth = 0.06f,
                .colour = royal_gold});
    add_stroke(mesh, {-0.14f, 0}, {0.1f, 0}, 0.025f, face, material::oak);
    mesh.face({{0.07f, -0.08f, face}, {0.18f, 0, face}, {0.07f, 0.08f, face}}, material::oak);
    for (const float x : {-0.13f, -0.05f, 0.02f}) {
        add_stroke(mesh, {x, -0.08f}, {x, 0.08f}, 0.025f, face, material::oak);
    }
    for (const float side : both_sides) {
        mesh.rod({.from = {0.1f * side, 0.18f, 0},
                  .to = {0.34f * side, 0.45f, -0.1f},
                  .radius = 0.035f,
                  .colour = royal_gold});
    }
}

MeshRef make_royal_body() {
    constexpr std::array<vec3, 7> tail{{{0.55f, 0.3f, -0.9f},
                                        {0.8f, 0.36f, -0.98f},
                                        {1.04f, 0.5f, -0.98f},
                                        {1.22f, 0.72f, -0.92f},
                                        {1.33f, 0.98f, -0.84f},
                                        {1.36f, 1.24f, -0.76f},
                                        {1.32f, 1.46f, -0.7f}}};
    MeshBuilder mesh;
    add_lump(mesh, {.at = {0, 0.86f, 0.04f}, .scale = {0.88f, 0.8f, 0.78f}}, royal_fur);
    add_lump(mesh, {.at = {0, 0.78f, 0.36f}, .scale = {0.64f, 0.58f, 0.55f}}, royal_bib,
             Finish::plain);
    for (const float side : both_sides) {
        add_lump(
            mesh,
            {.at = {0.42f * side, 0.12f, 0.5f}, .yaw = 22 * side, .scale = {0.23f, 0.13f, 0.36f}},
            royal_mask);
    }
    add_royal_cape(mesh);
    add_royal_medal(mesh);
    add_ringed_tail(mesh, tail, 0.33f);
    add_royal_head(mesh);
    return mesh.build();
}

/// It hangs from the shoulder.
MeshRef make_royal_arm() {
    MeshBuilder mesh;
    add_lump(mesh, {.at = royal_paw * 0.42f, .scale = {0.2f, 0.46f, 0.2f}}, royal_fur);
    add_lump(mesh, {.at = royal_paw, .scale = vec3{0.19f}}, royal_mask);
    for (const float z : spread(3, 0.33f)) {
        mesh.ball({.at = royal_paw + vec3{0, -0.17f, z},
                   .radii = {0.06f, 0.11f, 0.055f},
                   .colour = royal_mask,
                   .sides = 8});
    }
    mesh.lathe(
        {.at = royal_paw, .profile = {{0.17f, 0.12f}, {0.19f, 0.22f}}, .colour = royal_gold});
    return mesh.build();
}

MeshRef make_royal_jaw() {
    MeshBuilder mesh;
    add_lump(mesh, {.at = {0, -0.13f, 0.3f}, .scale = {0.43f, 0.11f, 0.37f}}, royal_bib);
    add_lump(mesh, {.at = {0, -0.07f, 0.28f}, .scale = {0.38f, 0.08f, 0.33f}}, gullet,
             Finish::plain);
    add_lump(mesh, {.at = {0, -0.02f, 0.38f}, .scale = {0.17f, 0.05f, 0.19f}}, material::pink,
             Finish::plain);
    return mesh.build();
}

/// A sink plunger, about its grip.
MeshRef make_sceptre() {
    MeshBuilder mesh;
    mesh.rod({.from = {0, -0.35f, 0},
              .to = {0, 0.9f, 0},
              .radius = 0.055f,
              .colour = royal_gold,
              .sides = 8});
    mesh.lathe({.profile = {{0.08f, 0.82f}, {0.22f, 0.94f}, {0.27f, 1.12f}, {0.31f, 1.16f}},
                .colour = palette::red,
                .sides = close_up_sides});
    mesh.patch(benday::circle_points({}, 0.24f, close_up_sides), 1.16f + coat, gullet);
    return mesh.build();
}

/// They pop out over his own, in the head's axes.
MeshRef make_dazed_eyes() {
    MeshBuilder mesh;
    for (const float side : both_sides) {
        const auto socket = mesh.place({.at = {0.28f * side, 0.16f, 0.58f},
                                        .yaw = 12 * side,
                                        .pitch = -12,
                                        .scale = vec3{1 + 0.14f * side}});
        add_lump(mesh, {.scale = {0.22f, 0.24f, 0.14f}}, palette::white);
        add_stroke(mesh, {-0.1f, -0.1f}, {0.1f, 0.1f}, 0.055f, 0.14f + coat, palette::ink);
        add_stroke(mesh, {-0.1f, 0.1f}, {0.1f, -0.1f}, 0.055f, 0.14f + coat, palette::ink);
    }
    return mesh.build();
}

void add_royal_arms(Scene& scene, const KingsLorry& lorry, const KingPose& pose, float shake,
                    const Thing& style) {
    const float flung = 75 * pose.reel;
    // A lob is one whole turn of the right arm: back, over the crown and down.
    const float windmill = 360 * benday::ease_in_out(pose.lob);
    const Placement right{.at = royal_shoulder,
                          .pitch = windmill - 25 - 35 * pose.gloat + 10 * shake,
                          .roll = 38 - 22 * pose.gloat + flung};
    add_part(scene, lorry.arm,
             style.transform * Placement{.scale = {-1, 1, 1}}.matrix() * right.matrix(), style);

    const Placement left{
        .at = royal_shoulder, .pitch = -55 - 45 * pose.gloat - 12 * shake, .roll = 40 + flung};
    add_part(scene, lorry.arm, style.transform * left.matrix(), style);
    const Placement grip{.at = benday::transform_point(left.matrix(), royal_paw),
                         .pitch = 8,
                         .roll = -14 - flung / 2 + 12 * shake};
    add_part(scene, lorry.sceptre, style.transform * grip.matrix(), style);
}

} // namespace

KingsLorry make_king_alone() {
    return {.king = make_royal_body(),
            .arm = make_royal_arm(),
            .jaw = make_royal_jaw(),
            .sceptre = make_sceptre(),
            .dazed_eyes = make_dazed_eyes()};
}

void add_king(Scene& scene, const KingsLorry& lorry, const KingPose& pose, float seconds,
              const Thing& style) {
    constexpr float dazed_above = 0.25f;
    const float shake = pose.gloat * wave(seconds * 5);
    const float squash = 0.015f * wave(seconds * 0.6f) + 0.05f * shake;
    const Placement stance{.yaw = -22 * wave(pose.lob),
                           .pitch = -8 * pose.gloat - 28 * pose.reel - 12 * wave(pose.lob),
                           .roll = 2 * wave(seconds * 0.4f) + 7 * pose.reel * wave(seconds * 3),
                           .scale = {1 + squash, 1 - squash, 1 + squash}};
    Thing part = style;
    part.transform = style.transform * stance.matrix();
    part.has_dots = false;

    add_part(scene, lorry.king, part.transform, part);

    const mat4 head = part.transform * royal_head.matrix();
    const float gape =
        std::max({pose.gloat * (0.75f + 0.25f * shake), pose.reel, 0.5f * benday::hop(pose.lob)});
    add_part(scene, lorry.jaw,
             head *
                 Placement{.at = jaw_hinge + vec3{0, 0, 0.12f * gape}, .pitch = 30 * gape}.matrix(),
             part);
    if (pose.reel > dazed_above) {
        add_part(scene, lorry.dazed_eyes, head, part);
    }
    add_royal_arms(scene, lorry, pose, shake, part);
}

} // namespace oddjobs::art
