#include "oddjobs/art/walls.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/houses.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/rooftops.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/signs.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour mint = rgb(0x86e6c8);
constexpr Colour strawberry = rgb(0xff86b8);
constexpr vec3 hall{15, 5.6f, 10};

/// A cone a metre tall, on its tip.
void add_giant_cone(Sketch& sketch) {
    sketch.solid.lathe({.profile = {{0.02f, 0}, {0.17f, 0.46f}}, .colour = wafer, .smooth = false});
    sketch.lit.ball({.at = {0, 0.53f, 0}, .radii = {0.21f, 0.16f, 0.21f}, .colour = mint});
    sketch.lit.ball({.at = {0, 0.71f, 0}, .radii = {0.18f, 0.15f, 0.18f}, .colour = strawberry});
    sketch.lit.ball({.at = {0, 0.86f, 0}, .radii = {0.13f, 0.1f, 0.13f}, .colour = cream});
    sketch.lit.ball({.at = {0, 0.98f, 0}, .radii = vec3{0.045f}, .colour = cherry, .sides = 8});
}

void add_mast(Sketch& sketch) {
    constexpr int stripes = 6;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        sketch.solid.rod({.from = {0, stripe, 0},
                          .to = {0, stripe + 1, 0},
                          .radius = 0.4f,
                          .colour = stripe % 2 == 0 ? strawberry : cream});
    }
    const auto top = sketch.place({.at = {0, stripes - 2.5f, 0}, .scale = vec3{12}});
    add_giant_cone(sketch);
}

void add_vat(MeshBuilder& mesh, vec3 foot, Colour flavour) {
    mesh.lathe({.at = foot, .profile = {{1.4f, 0}, {1.8f, 2.2f}}, .colour = cream});
    mesh.lathe({.at = foot,
                .profile = {{1.95f, 2.2f}, {1.7f, 3.1f}, {0.9f, 3.8f}, {0, 4}},
                .colour = flavour});
}

void add_loading_front(Sketch& sketch) {
    const auto front = sketch.place({.at = {0, 0, hall.z / 2}});
    for (const float side : both_sides) {
        add_roller_door(sketch.solid, {5 * side, 0.3f, 0}, {3.4f, 3}, strawberry);
    }
    sketch.lit.panel({0, 2.1f, 0.12f}, {5, 1.9f}, window_light);
    int tub = 0;
    for (const float x : spread(5, 4.6f)) {
        constexpr std::array flavours{strawberry, mint, rgb(0xa5705c), rgb(0xa9a0ff), wafer};
        add_disc(sketch.lit, {x, 1.35f, 0.14f}, vec2{0.4f}, flavours.at(tub++));
    }
    sketch.solid.box({.at = {0, 0, 0.75f}, .size = {hall.x, 0.4f, 1.5f}, .colour = cream});
    sketch.solid.box({.at = {0, 0, 0.5f}, .size = {5.4f, 1.2f, 1}, .colour = strawberry});
    add_awning(sketch.solid, {0, 4.5f, 0}, hall.x - 0.5f, strawberry);

    sketch.solid.box({.at = {0, 4.9f, 0.2f}, .size = {8.4f, 2.9f, 0.5f}, .colour = cream});
    add_signboard(sketch,
                  {.centre = {0, 6.35f, 0.45f + coat}, .size = {7.9f, 2.4f}, .colour = strawberry});
    for (const float side : both_sides) {
        add_hanging_sign(
            sketch, {.centre = {7.3f * side, 5.4f, 0}, .size = {1.4f, 2.9f}, .colour = strawberry});
    }
}

} // namespace

void add_depot(Sketch& sketch) {
    sketch.solid.box({.size = hall, .colour = mint});
    sketch.solid.box(
        {.at = {0, hall.y, 0}, .size = raised(on_ground(hall) + 0.5f, 0.6f), .colour = cream});
    add_light_band(sketch, on_ground(hall), 4.9f, strawberry);
    add_loading_front(sketch);
    for (const float side : both_sides) {
        const auto turned = sketch.place({.yaw = 90 * side});
        add_signboard(
            sketch, {.centre = {0, 3, hall.x / 2 + coat}, .size = {8, 2.4f}, .colour = strawberry});
    }
    const auto roof = sketch.place({.at = {0, hall.y + 0.6f, 0}});
    add_vat(sketch.solid, {-5, 0, 1}, rgb(0xa9a0ff));
    add_vat(sketch.solid, {5, 0, 1}, rgb(0xffe08a));
    const auto behind_sign = sketch.place({.at = {0, 0, 3}});
    add_mast(sketch);
}

} // namespace oddjobs::art::city
