#include "oddjobs/jobs/bin_day/art/muck.hpp"

#include "oddjobs/jobs/bin_day/art/carts.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;

constexpr Colour staves = rgb(0xff9a1f);
constexpr Colour hoops = rgb(0x1470ff);

void add_muck(MeshBuilder& mesh, vec3 foot, vec3 radii) {
    const auto heaped = mesh.place({.at = foot, .scale = radii});
    mesh.lathe({.profile = {{1, 0}, {0.7f, 0.7f}, {0, 1}}, .colour = material::muck, .sides = 6});
}

} // namespace

void add_barrel(MeshBuilder& mesh, Colour wood, Colour bands, float bulge) {
    constexpr int sides = 8;
    constexpr float hoop_width = 0.17f;
    const float belly = 0.52f + bulge;
    mesh.lathe({.profile = {{0.4f, 0}, {belly, 0.3f}, {belly, 0.85f}, {0.46f, bin_rim}},
                .colour = wood,
                .sides = sides,
                .smooth = false});
    for (const float foot : {0.28f, 0.7f}) {
        mesh.lathe({.profile = {{belly + 0.02f, foot}, {belly + 0.02f, foot + hoop_width}},
                    .colour = bands,
                    .finish = Finish::plain,
                    .sides = sides});
    }
    mesh.patch(circle_points({}, 0.38f, sides), bin_rim + coat, darker(wood, 0.35f));
}

MeshRef make_barrel(BinLook look) {
    MeshBuilder mesh;
    if (look == BinLook::full) {
        const auto swollen = mesh.place({.scale = vec3{full_bin_scale}});
        add_barrel(mesh, staves, hoops, 0.07f);
        add_muck(mesh, {0, bin_rim, 0}, {0.44f, 0.3f, 0.44f});
        add_cabbage(mesh, {-0.2f, bin_rim + 0.22f, 0.12f}, 0.3f);
        add_pumpkin(mesh, {0.22f, bin_rim, 0.2f}, 0.24f);
        add_fish_bone(mesh, {.at = {0.12f, bin_rim + 0.05f, -0.15f}, .roll = -22});
    } else if (look == BinLook::emptied) {
        const auto shrunk = mesh.place({.scale = vec3{emptied_bin_scale}});
        add_barrel(mesh, faded(staves), faded(hoops), 0);
    } else {
        add_muck(mesh, {0.8f, 0, 0}, {0.6f, 0.2f, 0.75f});
        add_cabbage(mesh, {0.95f, 0.25f, 0.45f}, 0.26f);
        add_fish_bone(mesh, {.at = {0.7f, 0.25f, -0.2f}, .yaw = 120, .pitch = 85});
        const auto toppled = mesh.place({.at = {-0.75f, 0.5f, 0}, .roll = -90});
        add_barrel(mesh, staves, hoops, 0);
    }
    return mesh.build();
}

MeshRef make_muck_cart(bool full) {
    constexpr float rim = 1;
    const Colour paint = full ? skip_yellow : faded(skip_yellow);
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
