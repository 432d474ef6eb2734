#include "oddjobs/art/headgear.hpp"

#include "oddjobs/art/fancy_dress.hpp"

namespace oddjobs::art {
namespace {

void add_cap(MeshBuilder& mesh, const Outfit& outfit) {
    mesh.ball({.at = {0, -0.02f, -0.2f},
               .radii = {0.47f, 0.36f, 0.36f},
               .colour = outfit.hair,
               .finish = Finish::plain,
               .sides = 6});
    const auto pushed_back = mesh.place({.pitch = -12});
    add_dome(mesh, 0.14f, 0.55f, outfit.hat);
    const auto peak = mesh.place({.at = {0, 0.2f, 0.28f}, .pitch = 100});
    mesh.prism({.outline = {{-0.4f, 0},
                            {0.4f, 0},
                            {0.35f, 0.27f},
                            {0.15f, 0.42f},
                            {-0.15f, 0.42f},
                            {-0.35f, 0.27f}},
                .depth = 0.06f,
                .colour = darker(outfit.hat, 0.18f)});
}

void add_town_style(MeshBuilder& mesh, const Outfit& outfit) {
    add_hair(mesh, outfit.hair);
    const auto pushed_back = mesh.place({.pitch = -20});
    switch (outfit.headgear) {
    case Headgear::bun:
        add_tuft(mesh, {0, 0.6f, -0.1f}, 0.22f, outfit.hair);
        break;
    case Headgear::bunches:
        add_tuft(mesh, {-0.52f, 0.08f, -0.1f}, 0.23f, outfit.hair);
        add_tuft(mesh, {0.52f, 0.08f, -0.1f}, 0.23f, outfit.hair);
        break;
    case Headgear::curls:
        mesh.ball({.at = {0, 0.28f, -0.14f},
                   .radii = {0.62f, 0.46f, 0.54f},
                   .colour = outfit.hair,
                   .sides = 8});
        break;
    case Headgear::brimmed_hat:
        mesh.lathe({.profile = {{0.68f, 0.24f}, {0.39f, 0.31f}, {0.33f, 0.62f}},
                    .colour = outfit.hat,
                    .smooth = false});
        break;
    case Headgear::bobble_hat:
        add_dome(mesh, 0.18f, 0.64f, outfit.hat);
        add_tuft(mesh, {0, 0.72f, 0}, 0.15f, palette::paper);
        break;
    default:
        break;
    }
}

/// Cloth all round the face, and over the shoulders.
void add_cowl(MeshBuilder& mesh, Colour colour) {
    mesh.lathe({.profile = {{0.56f, -0.62f}, {0.36f, -0.34f}}, .colour = colour, .sides = 8});
    add_shell(mesh, 0.55f, colour);
}

void add_hood(MeshBuilder& mesh, const Outfit& outfit) {
    add_cowl(mesh, outfit.hat);
    add_horn(mesh, {.at = {0, 0.3f, -0.3f}, .pitch = -70}, {0.27f, 0.75f}, outfit.hat);
}

void add_tonsure(MeshBuilder& mesh, const Outfit& outfit) {
    const auto swept_back = mesh.place({.pitch = -22});
    mesh.lathe({.profile = {{0.52f, 0.08f}, {0.46f, 0.3f}}, .colour = outfit.hair});
}

void add_kettle_hat(MeshBuilder& mesh) {
    add_cowl(mesh, material::felt);
    const auto pushed_back = mesh.place({.pitch = -22});
    mesh.lathe({.profile = {{0.74f, 0.2f}, {0.48f, 0.34f}, {0.36f, 0.6f}, {0, 0.74f}},
                .colour = material::steel,
                .sides = 8});
}

void add_fools_cap(MeshBuilder& mesh, const Outfit& outfit) {
    add_cowl(mesh, outfit.hat);
    for (const float side : both_sides) {
        const Placement root{.at = {0.22f * side, 0.34f, -0.08f}, .roll = -50 * side};
        add_horn(mesh, root, {0.25f, 0.65f}, lighter(side > 0 ? palette::mint : material::pink));
        add_tuft(mesh, benday::transform_point(root.matrix(), {0, 0.7f, 0}), 0.12f,
                 palette::yellow);
    }
}

void add_steeple_hat(MeshBuilder& mesh, const Outfit& outfit) {
    add_hair(mesh, outfit.hair);
    add_horn(mesh, {.at = {0, 0.3f, -0.12f}, .pitch = -32}, {0.4f, 1.15f}, lighter(outfit.hat));
    add_profile(mesh, {.width = 0.3f,
                       .outline = {{-0.7f, 1.25f}, {-1.05f, 0.3f}, {-0.8f, 0.35f}},
                       .colour = palette::white});
}

} // namespace

MeshBuilder::Scope on_face(MeshBuilder& mesh, float left, float up) {
    Placement spot{.yaw = left, .pitch = -up};
    spot.at = benday::transform_point(spot.matrix(), {0, 0, head_radius});
    return mesh.place(spot);
}

void add_dome(MeshBuilder& mesh, float brow, float top, Colour colour) {
    mesh.lathe({.profile = {{0.49f, brow}, {0.47f, top - 0.22f}, {0.28f, top - 0.04f}, {0, top}},
                .colour = colour});
}

void add_hair(MeshBuilder& mesh, Colour colour) {
    const auto swept_back = mesh.place({.pitch = -42});
    mesh.lathe({.profile = {{0.5f, -0.06f}, {0.47f, 0.24f}, {0.27f, 0.46f}, {0, 0.53f}},
                .colour = colour});
}

void add_tuft(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    mesh.ball({.at = at, .radii = vec3{radius}, .colour = colour, .sides = 6});
}

void add_shell(MeshBuilder& mesh, float radius, Colour colour) {
    const auto open_to_front = mesh.place({.pitch = -72, .scale = vec3{radius}});
    mesh.lathe(
        {.profile = {{0.9f, -0.36f}, {1, 0.1f}, {0.7f, 0.76f}, {0, 1.02f}}, .colour = colour});
}

void add_horn(MeshBuilder& mesh, const Placement& root, vec2 size, Colour colour) {
    const auto placed = mesh.place(root);
    mesh.lathe({.profile = {{size.x, 0}, {0, size.y}}, .colour = colour, .sides = 6});
}

void add_headgear(MeshBuilder& mesh, const Outfit& outfit) {
    switch (outfit.headgear) {
    case Headgear::short_hair:
    case Headgear::bun:
    case Headgear::bunches:
    case Headgear::curls:
    case Headgear::brimmed_hat:
    case Headgear::bobble_hat:
        add_town_style(mesh, outfit);
        break;
    case Headgear::wimple:
        add_cowl(mesh, palette::paper);
        break;
    case Headgear::kettle_hat:
        add_kettle_hat(mesh);
        break;
    case Headgear::cap:
        add_cap(mesh, outfit);
        break;
    case Headgear::hood:
        add_hood(mesh, outfit);
        break;
    case Headgear::tonsure:
        add_tonsure(mesh, outfit);
        break;
    case Headgear::fools_cap:
        add_fools_cap(mesh, outfit);
        break;
    case Headgear::steeple_hat:
        add_steeple_hat(mesh, outfit);
        break;
    case Headgear::hard_hat:
        add_hard_hat(mesh, outfit);
        break;
    case Headgear::toque:
        add_toque(mesh, outfit);
        break;
    case Headgear::tricorn:
        add_tricorn(mesh, outfit);
        break;
    case Headgear::plumed_helm:
        add_plumed_helm(mesh, outfit);
        break;
    case Headgear::wizard_hat:
        add_wizard_hat(mesh, outfit);
        break;
    case Headgear::space_helmet:
        add_space_helmet(mesh, outfit);
        break;
    case Headgear::raccoon_hood:
        add_raccoon_hood(mesh, outfit);
        break;
    }
}

} // namespace oddjobs::art
