#include "oddjobs/jobs/bin_day/art/rubbish.hpp"

#include "oddjobs/art/stand_ins.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

#include <cmath>
#include <numbers>

namespace oddjobs::art {
namespace {

using benday::circle_points;
using benday::rectangle_points;

constexpr Colour bin_blue = rgb(0x1470ff);
constexpr Colour hollow = rgb(0x2c2648);
constexpr Colour green_bag = rgb(0x6cbf5a);

void add_litter(MeshBuilder& mesh) {
    constexpr std::array colours{palette::white, palette::yellow, palette::red, palette::mint};
    Random random("art", "litter");
    for (const vec2 place : sprinkle(9, {0.55f, 0.85f}, random)) {
        const float yaw = random.uniform(0, 180);
        const auto dropped =
            mesh.place({.at = {place.x + 0.85f, 0.04f, place.y}, .yaw = yaw, .roll = 9});
        mesh.patch(rectangle_points({-0.15f, -0.1f}, {0.15f, 0.1f}), 0, random.pick(colours));
    }
    add_bag(mesh, {0.85f, 0, 0.25f}, 0.3f, material::bin_bag);
    add_carton(mesh, {.at = {0.9f, 0, -0.45f}, .yaw = 30, .scale = vec3{0.3f}},
               material::cardboard);
}

void add_skip_load(MeshBuilder& mesh) {
    add_bag(mesh, {-0.55f, 0.75f, 0.1f}, 0.42f, material::bin_bag);
    add_bag(mesh, {0.05f, 0.8f, 0.22f}, 0.32f, green_bag);
    add_carton(mesh, {.at = {0.55f, 0.85f, -0.05f}, .yaw = 20, .roll = -14, .scale = vec3{0.6f}},
               material::cardboard);
    const auto leaning = mesh.place({.at = {0, 0.8f, -0.35f}, .roll = 32});
    mesh.box({.size = {0.22f, 1.1f, 0.08f}, .colour = material::wood});
}

void add_tongue(MeshBuilder& mesh, const Placement& placement, Colour colour) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{0.18f, 0}, {0.32f, 0.2f}, {0.27f, 0.45f}, {0.1f, 0.74f}, {0, 1}},
                .colour = colour,
                .sides = 6});
}

} // namespace

Colour faded(Colour colour) {
    return mix(colour, rgb(0xcbc8dc), 0.8f);
}

void add_bin_body(MeshBuilder& mesh, Colour colour, float bulge) {
    constexpr float waist = 0.62f;
    constexpr float corner = std::numbers::sqrt2_v<float>;
    const float belly = 0.405f + bulge;
    {
        const auto squared = mesh.place({.yaw = 45});
        mesh.lathe({.profile = {{0.35f * corner, 0.06f},
                                {belly * corner, waist},
                                {0.455f * corner, bin_rim}},
                    .colour = colour,
                    .sides = 4,
                    .smooth = false});
    }
    mesh.patch(rectangle_points(vec2{-0.38f}, vec2{0.38f}), bin_rim + coat, darker(colour, 0.35f));
    for (const float side : both_sides) {
        const auto axle = mesh.place({.at = {0.44f * side, 0.17f, -0.3f}, .yaw = 90});
        mesh.prism({.outline = circle_points({}, 0.19f, 6),
                    .depth = 0.12f,
                    .colour = darker(colour, 0.6f)});
    }
}

void add_bin_lid(MeshBuilder& mesh, Colour colour, float angle) {
    const auto hinge = mesh.place({.at = {0, bin_rim, -0.48f}, .pitch = -angle});
    mesh.box(
        {.at = {0, 0, 0.49f}, .size = {1, 0.15f, 1}, .colour = colour, .top_scale = vec2{0.88f}});
    add_stripe(mesh, {-0.2f, 0.72f}, {0.2f, 0.72f}, 0.12f, 0.15f + coat, palette::ink);
}

MeshRef make_bin(BinLook look) {
    MeshBuilder mesh;
    if (look == BinLook::full) {
        const auto swollen = mesh.place({.scale = vec3{full_bin_scale}});
        add_bin_body(mesh, bin_blue, 0.12f);
        add_bin_lid(mesh, palette::yellow, 17);
        add_bag(mesh, {-0.32f, 0.84f, 0.42f}, 0.31f, material::bin_bag);
        add_bag(mesh, {0.32f, 0.9f, 0.42f}, 0.28f, green_bag);
        add_fish_bone(mesh, {.at = {0.3f, 1.15f, -0.05f}, .roll = -62, .scale = vec3{0.8f}});
    } else if (look == BinLook::emptied) {
        const auto shrunk = mesh.place({.scale = vec3{emptied_bin_scale}});
        add_bin_body(mesh, faded(bin_blue), 0);
        add_bin_lid(mesh, faded(palette::paper), 255);
    } else {
        add_litter(mesh);
        const auto toppled = mesh.place({.at = {-0.75f, 0.4f, 0}, .roll = -86});
        add_bin_body(mesh, bin_blue, 0);
        add_bin_lid(mesh, palette::yellow, 130);
    }
    constexpr std::array names{"bin", "bin-emptied", "bin-spilled"};
    return or_stand_in(names.at(static_cast<std::size_t>(look)), mesh.build());
}

MeshRef make_skip(bool full) {
    constexpr float rim = 1;
    const Colour paint = full ? skip_yellow : faded(skip_yellow);
    MeshBuilder mesh;
    mesh.box({.size = {1.5f, rim, 1.1f}, .colour = paint, .top_scale = {1.4f, 1.1f}});
    mesh.box({.at = {0, rim - 0.14f, 0}, .size = {2.2f, 0.14f + coat, 1.3f}, .colour = paint});
    mesh.patch(rectangle_points({-0.97f, -0.52f}, {0.97f, 0.52f}), rim + 2 * coat, hollow);
    for (const float side : both_sides) {
        const auto turned = mesh.place({.yaw = side > 0 ? 0.0f : 180.0f});
        mesh.box({.at = {1.16f, 0.72f, 0}, .size = {0.34f, 0.12f, 0.7f}, .colour = palette::red});
        for (const float x : spread(3, 1.6f)) {
            mesh.panel({x, 0.45f, 0.61f}, {0.12f, 0.82f}, darker(paint));
        }
    }
    if (full) {
        add_skip_load(mesh);
    }
    return or_stand_in(full ? "skip" : "skip-emptied", mesh.build());
}

void add_bucket(MeshBuilder& mesh, bool full) {
    constexpr float rim = 0.56f;
    mesh.lathe({.profile = {{0.23f, 0}, {0.34f, rim}}, .colour = palette::red, .sides = 8});
    mesh.patch(circle_points({}, 0.28f, 8), rim + coat, full ? palette::water : hollow);
    add_stripe(mesh, {-0.34f, 0}, {0.34f, 0}, 0.05f, rim + 0.04f, palette::paper);
}

MeshRef make_bucket(bool full) {
    MeshBuilder mesh;
    // Larger than life, so that it shows who has water.
    const auto enlarged = mesh.place({.scale = vec3{1.55f}});
    add_bucket(mesh, full);
    return mesh.build();
}

MeshRef make_flame() {
    MeshBuilder mesh;
    add_tongue(mesh, {.scale = {1.45f, 1.8f, 1.2f}}, rgb(0xff4a2a));
    for (const float side : both_sides) {
        const float height = 1.15f + 0.1f * side;
        add_tongue(mesh,
                   {.at = {0.26f * side, 0, 0}, .roll = -14 * side, .scale = {1.1f, height, 1.2f}},
                   palette::orange);
        add_tongue(mesh, {.at = {0, 0, 0.3f * side}, .scale = {0.95f, 0.95f, 0.8f}},
                   palette::yellow);
    }
    return mesh.build();
}

Thing flickering(const MeshRef& flame, vec3 at, float size, float phase) {
    const float flicker = 0.09f * std::sin(phase * 17) + 0.05f * std::sin(phase * 29);
    // Turning it round every few frames makes the tongues leap, as in a drawn loop.
    const bool is_turned = static_cast<int>(phase * 7) % 2 == 0;
    const Placement placement{.at = at,
                              .yaw = is_turned ? 195.0f : 15.0f,
                              .roll = 5 * std::sin(phase * 9),
                              .scale = size * vec3{1 - flicker, 1 + flicker, 1}};
    return {.mesh = flame, .transform = placement.matrix(), .surface = benday::Surface::glowing};
}

MeshRef make_fire_pile(bool burnt) {
    const float charring = burnt ? 0.85f : 0;
    const Colour card = mix(material::cardboard, material::charcoal, charring);
    MeshBuilder mesh;
    if (burnt) {
        mesh.patch(circle_points({}, 0.95f, 9), 2 * coat, palette::smoke);
    }
    const auto slumped = mesh.place({.scale = {1, burnt ? 0.5f : 1, 1}});
    add_carton(mesh, {.at = {-0.28f, 0, -0.1f}, .yaw = 15, .scale = {0.66f, 0.5f, 0.62f}}, card);
    add_carton(mesh, {.at = {-0.2f, 0.5f, -0.12f}, .yaw = -25, .scale = vec3{0.4f}}, card);
    add_bag(mesh, {0.36f, 0, -0.12f}, 0.34f, mix(material::bin_bag, material::charcoal, charring));
    add_bag(mesh, {0.1f, 0, 0.38f}, 0.26f, mix(green_bag, material::charcoal, charring));
    return mesh.build();
}

} // namespace oddjobs::art
