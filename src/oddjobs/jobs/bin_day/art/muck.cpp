#include "oddjobs/jobs/bin_day/art/muck.hpp"

#include "oddjobs/jobs/bin_day/art/carts.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;

constexpr Colour staves = rgb(0xf09a3e);
constexpr Colour hoops = rgb(0x2f7fe8);

constexpr float barrel_rim = 1.15f;

void add_cabbage(MeshBuilder& mesh, vec3 at, float radius) {
    mesh.ball({.at = at, .radii = vec3{radius}, .colour = material::cabbage, .sides = 5});
}

/// It stands on its head, with its tail in the air.
void add_fish_bone(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.box({.size = {0.07f, 0.5f, 0.06f}, .colour = palette::white});
    mesh.box({.at = {0, 0.24f, 0},
              .size = {0.3f, 0.07f, 0.06f},
              .colour = palette::white,
              .finish = Finish::plain});
    mesh.prism({.outline = {{0, 0.42f}, {0.22f, 0.72f}, {-0.22f, 0.72f}},
                .depth = 0.06f,
                .colour = palette::glass});
}

void add_barrel(MeshBuilder& mesh, float dullness) {
    constexpr int sides = 8;
    mesh.lathe({.profile = {{0.4f, 0}, {0.55f, barrel_rim / 2}, {0.46f, barrel_rim}},
                .colour = mix(staves, palette::smoke, dullness),
                .sides = sides,
                .smooth = false});
    const Colour paint = mix(hoops, palette::smoke, dullness);
    mesh.lathe({.profile = {{0.47f, 0.18f}, {0.52f, 0.36f}},
                .colour = paint,
                .finish = Finish::plain,
                .sides = sides});
    mesh.lathe({.profile = {{0.545f, 0.76f}, {0.515f, 0.96f}},
                .colour = paint,
                .finish = Finish::plain,
                .sides = sides});
    mesh.patch(circle_points({}, 0.38f, sides), barrel_rim + coat, material::gloom);
}

void add_muck(MeshBuilder& mesh, vec3 foot, vec3 radii) {
    const auto heaped = mesh.place({.at = foot, .scale = radii});
    mesh.lathe({.profile = {{1, 0}, {0.7f, 0.7f}, {0, 1}}, .colour = material::muck, .sides = 6});
}

} // namespace

MeshRef make_barrel(BinLook look) {
    MeshBuilder mesh;
    if (look == BinLook::full) {
        add_barrel(mesh, 0);
        add_cabbage(mesh, {-0.14f, barrel_rim + 0.1f, 0.08f}, 0.3f);
        add_fish_bone(mesh, {.at = {0.16f, barrel_rim - 0.1f, -0.05f}, .roll = -22});
    } else if (look == BinLook::emptied) {
        add_barrel(mesh, 0.65f);
    } else {
        add_muck(mesh, {0.8f, 0, 0}, {0.6f, 0.2f, 0.75f});
        add_cabbage(mesh, {0.95f, 0.25f, 0.45f}, 0.26f);
        add_fish_bone(mesh, {.at = {0.7f, 0.25f, -0.2f}, .yaw = 120, .pitch = 85});
        const auto toppled = mesh.place({.at = {-0.75f, 0.5f, 0}, .roll = -90});
        add_barrel(mesh, 0.15f);
    }
    return mesh.build();
}

MeshRef make_muck_cart(bool full) {
    constexpr float rim = 1;
    const Colour paint = mix(rgb(0xffb42a), palette::smoke, full ? 0 : 0.55f);
    MeshBuilder mesh;
    mesh.box({.at = {0, 0.3f, 0},
              .size = {1.6f, rim - 0.3f, 1.1f},
              .colour = paint,
              .top_scale = {1.25f, 1}});
    mesh.patch(benday::rectangle_points({-0.88f, -0.45f}, {0.88f, 0.45f}), rim + coat,
               material::gloom);
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.box({.at = {0, 0.8f, 0.52f}, .size = {2.8f, 0.13f, 0.13f}, .colour = palette::red});
        mesh.panel({0, 0.55f, 0.55f + coat}, {1.7f, 0.04f}, darker(paint, 0.4f));
        const auto flank = mesh.place({.yaw = -90});
        add_cart_wheel(mesh, {0.66f, 0.42f, 0}, 0.44f);
    }
    if (full) {
        add_muck(mesh, {-0.2f, rim, 0}, {0.8f, 0.65f, 0.55f});
        add_hay(mesh, {0.5f, rim, 0}, {0.45f, 0.4f, 0.45f});
        add_cabbage(mesh, {-0.55f, rim + 0.35f, 0.28f}, 0.24f);
        add_fish_bone(mesh, {.at = {-0.05f, rim + 0.45f, 0}, .roll = -18});
    }
    return mesh.build();
}

MeshRef make_hay_pile(bool burnt) {
    MeshBuilder mesh;
    if (burnt) {
        mesh.patch(circle_points({}, 1.1f, 9), 4 * coat, palette::smoke);
    }
    const Colour colour = mix(material::straw, material::charcoal, burnt ? 0.88f : 0);
    const float height = burnt ? 0.4f : 1.05f;
    add_hay(mesh, {}, {0.8f, height, 0.8f}, colour);
    add_hay(mesh, {0.6f, 0, 0.4f}, {0.45f, height / 2, 0.45f}, colour);
    return mesh.build();
}

} // namespace oddjobs::art
