#include "oddjobs/art/fancy_dress.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art {
namespace {

void add_moustache(MeshBuilder& mesh, float curl, Colour colour) {
    for (const float side : both_sides) {
        add_horn(mesh, {.at = {0.02f * side, -0.19f, 0.46f}, .roll = (curl - 90) * side},
                 {0.1f, 0.44f}, colour);
    }
}

void add_beard(MeshBuilder& mesh, float length, Colour colour) {
    add_horn(mesh, {.at = {0, -0.25f, 0.25f}, .pitch = 150}, {0.33f, length}, colour);
}

} // namespace

/// With ear defenders, and a lamp that a lighthouse would be glad of.
void add_hard_hat(MeshBuilder& mesh, const Outfit& outfit) {
    add_hair(mesh, outfit.hair);
    add_moustache(mesh, -22, outfit.hair);
    for (const float side : both_sides) {
        mesh.ball({.at = {0.5f * side, -0.04f, 0},
                   .radii = {0.16f, 0.23f, 0.23f},
                   .colour = material::rubber,
                   .sides = 6});
    }
    const auto pushed_back = mesh.place({.pitch = -16});
    mesh.lathe(
        {.profile = {{0.68f, 0.2f}, {0.53f, 0.28f}, {0.47f, 0.56f}, {0.26f, 0.74f}, {0, 0.78f}},
         .colour = outfit.hat});
    add_profile(
        mesh, {.width = 0.16f,
               .outline = {{-0.56f, 0.3f}, {0.5f, 0.3f}, {0.42f, 0.7f}, {0, 0.86f}, {-0.44f, 0.7f}},
               .colour = palette::paper});
    mesh.rod({.from = {0, 0.48f, 0.4f},
              .to = {0, 0.48f, 0.66f},
              .radius = 0.2f,
              .colour = material::steel,
              .sides = 8});
    add_disc(mesh, {0, 0.48f, 0.66f + coat}, vec2{0.15f}, material::lamplight);
}

/// A fried egg has landed on it.
void add_toque(MeshBuilder& mesh, const Outfit& outfit) {
    add_hair(mesh, outfit.hair);
    add_moustache(mesh, 22, material::rubber);
    const auto jaunty = mesh.place({.pitch = -8, .roll = 7});
    mesh.lathe({.profile = {{0.44f, 0.26f}, {0.42f, 0.72f}}, .colour = outfit.hat});
    mesh.lathe({.profile = {{0.46f, 0.26f}, {0.45f, 0.42f}},
                .colour = palette::white,
                .finish = Finish::plain});
    for (const vec2 puff : benday::circle_points({}, 0.32f, 5)) {
        add_tuft(mesh, benday::raised(puff, 0.86f), 0.34f, outfit.hat);
    }
    mesh.ball({.at = {0, 1.1f, 0.06f},
               .radii = {0.22f, 0.12f, 0.22f},
               .colour = palette::white,
               .sides = 7});
    add_tuft(mesh, {0, 1.2f, 0.08f}, 0.12f, palette::orange);
}

void add_tricorn(MeshBuilder& mesh, const Outfit& outfit) {
    add_hair(mesh, outfit.hair);
    add_beard(mesh, 0.4f, outfit.hair);
    {
        const auto over_eye = on_face(mesh, 23, 2);
        add_stroke(mesh, {-0.3f, 0.2f}, {0.22f, -0.06f}, 0.05f, 2 * coat, palette::ink);
        add_disc(mesh, {0, 0, 3 * coat}, vec2{0.16f}, palette::ink);
    }
    const auto pushed_back = mesh.place({.pitch = -14});
    add_dome(mesh, 0.2f, 0.66f, outfit.hat);
    for (const float yaw : {0.0f, 120.0f, 240.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto cocked = mesh.place({.at = {0, 0.22f, 0.46f}, .pitch = -6});
        mesh.prism({.outline = {{-0.84f, 0},
                                {0.84f, 0},
                                {0.62f, 0.3f},
                                {0.25f, 0.56f},
                                {-0.25f, 0.56f},
                                {-0.62f, 0.3f}},
                    .depth = 0.1f,
                    .colour = outfit.hat});
        const Colour bone = palette::white;
        add_stroke(mesh, {-0.3f, 0.08f}, {0.3f, 0.36f}, 0.07f, 0.05f + coat, bone);
        add_stroke(mesh, {0.3f, 0.08f}, {-0.3f, 0.36f}, 0.07f, 0.05f + coat, bone);
        add_disc(mesh, {0, 0.3f, 0.05f + coat}, vec2{0.18f}, bone);
        for (const float side : both_sides) {
            add_disc(mesh, {0.07f * side, 0.3f, 0.05f + 2 * coat}, vec2{0.05f}, palette::ink, 5);
        }
    }
}

/// The visor is up, and the plume is as large as the head.
void add_plumed_helm(MeshBuilder& mesh, const Outfit& outfit) {
    add_shell(mesh, 0.57f, outfit.hat);
    {
        const auto raised = mesh.place({.at = {0, 0.26f, 0.32f}, .pitch = -22});
        mesh.box({.size = {0.8f, 0.28f, 0.36f}, .colour = material::steel, .top_scale = {0.8f, 1}});
        for (const float x : spread(4, 0.6f)) {
            mesh.panel({x, 0.14f, 0.18f + coat}, {0.07f, 0.18f}, palette::ink);
        }
    }
    for (const float roll : {-42.0f, 0.0f, 42.0f}) {
        const auto fanned = mesh.place({.at = {0, 0.42f, -0.05f}, .pitch = -22, .roll = roll});
        mesh.ball(
            {.at = {0, 0.45f, 0}, .radii = {0.24f, 0.46f, 0.3f}, .colour = outfit.hat, .sides = 7});
    }
    add_tuft(mesh, {0, 0.5f, -0.55f}, 0.33f, outfit.hat);
}

void add_wizard_hat(MeshBuilder& mesh, const Outfit& outfit) {
    add_hair(mesh, palette::white);
    add_beard(mesh, 0.85f, palette::white);
    add_moustache(mesh, -30, palette::white);
    const auto pushed_back = mesh.place({.pitch = -20});
    mesh.lathe({.profile = {{0.8f, 0.22f}, {0.43f, 0.32f}, {0.2f, 1}}, .colour = outfit.hat});
    mesh.lathe({.profile = {{0.46f, 0.31f}, {0.4f, 0.47f}},
                .colour = palette::paper,
                .finish = Finish::plain});
    const Placement droop{.at = {0, 0.9f, 0}, .roll = -48};
    add_horn(mesh, droop, {0.21f, 0.62f}, outfit.hat);
    add_tuft(mesh, benday::transform_point(droop.matrix(), {0, 0.66f, 0}), 0.13f,
             material::lamplight);
}

void add_space_helmet(MeshBuilder& mesh, const Outfit& outfit) {
    add_shell(mesh, 0.68f, outfit.hat);
    mesh.lathe(
        {.profile = {{0.5f, -0.58f}, {0.54f, -0.42f}}, .colour = palette::white, .sides = 8});
    {
        const auto round_face = mesh.place({.pitch = -72});
        mesh.lathe({.profile = {{0.6f, -0.29f}, {0.68f, -0.15f}}, .colour = outfit.hat});
        mesh.lathe({.profile = {{0.49f, -0.3f}, {0.49f, -0.28f}},
                    .colour = palette::glass,
                    .finish = Finish::plain});
    }
    for (const float side : both_sides) {
        const vec3 tip{0.72f * side, 0.9f, -0.1f};
        mesh.ball({.at = {0.66f * side, 0, -0.1f},
                   .radii = {0.14f, 0.24f, 0.24f},
                   .colour = palette::white,
                   .sides = 6});
        mesh.rod({.from = {0.66f * side, 0.1f, -0.1f},
                  .to = tip,
                  .radius = 0.035f,
                  .colour = material::steel,
                  .sides = 4});
        add_tuft(mesh, tip, 0.12f, palette::mint);
    }
}

/// A spy's disguise, which fools no raccoon.
void add_raccoon_hood(MeshBuilder& mesh, const Outfit& outfit) {
    add_shell(mesh, 0.56f, outfit.hat);
    add_tuft(mesh, {0, -0.08f, 0.52f}, 0.1f, palette::ink);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        {
            const auto round_eye = on_face(mesh, 24, 2);
            add_disc(mesh, {0, 0, coat}, {0.23f, 0.18f}, material::rubber);
            add_disc(mesh, {0, 0, 2 * coat}, vec2{0.1f}, palette::white);
            add_disc(mesh, {-0.02f, 0, 3 * coat}, vec2{0.055f}, palette::ink, 6);
        }
        add_horn(mesh, {.at = {0.4f, -0.14f, 0.12f}, .roll = -105}, {0.18f, 0.4f}, palette::white);
        const auto crown = mesh.place({.at = {0.3f, 0.38f, -0.02f}, .roll = -26});
        mesh.prism({.outline = {{-0.24f, 0}, {0.24f, 0}, {0, 0.52f}},
                    .depth = 0.16f,
                    .colour = material::rubber});
        mesh.face({{-0.13f, 0.1f, 0.09f}, {0.13f, 0.1f, 0.09f}, {0, 0.38f, 0.09f}}, palette::white);
    }
}

} // namespace oddjobs::art
