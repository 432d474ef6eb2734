#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour brass = rgb(0xffbe2e);

/// A striped flap that leans out toward +z from a hinge along x.
void add_flap(MeshBuilder& mesh, float width) {
    constexpr float length = 1.3f;
    constexpr float flare = 1.55f;
    const auto leaning = mesh.place({.pitch = 52});
    mesh.box({.size = {width, length, 0.12f}, .colour = palette::yellow, .top_scale = {flare, 1}});
    const auto inside = mesh.place({.yaw = 180});
    for (const float x : spread(4, width)) {
        constexpr float z = 0.06f + coat;
        mesh.face({{x - 0.12f, 0.1f, z},
                   {x + 0.12f, 0.1f, z},
                   {x * flare + 0.17f, length - 0.1f, z},
                   {x * flare - 0.17f, length - 0.1f, z}},
                  material::bright_red);
    }
}

MeshRef make_funnel() {
    MeshBuilder mesh;
    {
        const auto tail = mesh.place({.at = {0, 1.42f, -3.5f}, .yaw = 180});
        add_flap(mesh, 2.6f);
    }
    for (const float side : both_sides) {
        const auto flank = mesh.place({.at = {1.25f * side, 1.5f, -2.9f}, .yaw = 90 * side});
        add_flap(mesh, 1.6f);
    }
    return mesh.build();
}

MeshRef make_ball(float radius, Colour colour) {
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{radius}, .colour = colour, .sides = 8});
    return mesh.build();
}

MeshRef make_bar(float radius, Colour colour) {
    MeshBuilder mesh;
    mesh.rod({.to = {0, 0, 1}, .radius = radius, .colour = colour, .sides = 5});
    return mesh.build();
}

MeshRef make_claw() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.3f, -0.2f}, {0.34f, 0.12f}}, .colour = palette::red, .sides = 8});
    mesh.ball({.at = {0, -0.42f, 0},
               .radii = {0.44f, 0.34f, 0.44f},
               .colour = palette::white,
               .sides = 8});
    for (const float yaw : quarter_turns) {
        const auto finger = mesh.place({.yaw = yaw + 45});
        constexpr vec3 joint{0, -0.72f, 0.58f};
        mesh.rod({.from = {0, -0.4f, 0.25f},
                  .to = joint,
                  .radius = 0.15f,
                  .colour = palette::white,
                  .sides = 5});
        mesh.rod({.from = joint,
                  .to = {0, -1.1f, 0.42f},
                  .radius = 0.14f,
                  .colour = palette::white,
                  .sides = 5});
    }
    return mesh.build();
}

MeshRef make_cannon() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.5f, 0}, {0.3f, 0.45f}}, .colour = material::steel, .sides = 8});
    mesh.ball(
        {.at = {0, 0.7f, 0}, .radii = vec3{0.48f}, .colour = material::bright_red, .sides = 8});
    const auto barrel = mesh.place({.at = {0, 0.7f, 0}, .pitch = 62});
    mesh.lathe(
        {.profile = {{0.3f, 0.2f}, {0.19f, 1.15f}}, .colour = material::bright_red, .sides = 8});
    mesh.lathe({.profile = {{0.2f, 1.1f}, {0.34f, 1.45f}}, .colour = material::steel, .sides = 8});
    mesh.ball({.at = {0, 1.45f, 0}, .radii = vec3{0.24f}, .colour = palette::water, .sides = 6});
    return mesh.build();
}

MeshRef make_anchor() {
    constexpr Colour iron = rgb(0x9db8ff);
    constexpr vec3 crown{0, -1.6f, 0};
    constexpr vec3 bend{0.5f, -1.42f, 0};
    constexpr vec3 fluke{0.68f, -1.05f, 0};
    MeshBuilder mesh;
    mesh.ball({.radii = {0.24f, 0.24f, 0.13f}, .colour = brass, .sides = 8});
    mesh.rod({.to = crown, .radius = 0.13f, .colour = iron});
    mesh.rod({.from = {-0.45f, -0.42f, 0}, .to = {0.45f, -0.42f, 0}, .colour = iron});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.rod({.from = crown, .to = bend, .radius = 0.14f, .colour = iron});
        mesh.rod({.from = bend, .to = fluke, .radius = 0.13f, .colour = iron});
        mesh.lathe({.at = fluke,
                    .profile = {{0.26f, -0.08f}, {0, 0.38f}},
                    .colour = palette::white,
                    .sides = 4,
                    .smooth = false});
    }
    return mesh.build();
}

MeshRef make_klaxon() {
    MeshBuilder mesh;
    mesh.rod({.to = {0, 0.45f, 0}, .colour = material::steel, .sides = 4});
    const auto level = mesh.place({.at = {0, 0.45f, 0}, .pitch = 72});
    mesh.ball({.at = {0, -0.45f, 0}, .radii = vec3{0.32f}, .colour = material::rubber, .sides = 8});
    mesh.lathe(
        {.profile = {{0.1f, -0.2f}, {0.15f, 0.5f}, {0.28f, 0.9f}, {0.58f, 1.2f}}, .colour = brass});
    mesh.patch(benday::circle_points({}, 0.44f, 10), 1.2f + coat, material::throat);
    return mesh.build();
}

MeshRef make_pig(Colour hide) {
    const Colour flushed = mix(hide, palette::red, 0.35f);
    MeshBuilder mesh;
    mesh.ball({.at = {0, 0.55f, 0}, .radii = {0.52f, 0.46f, 0.66f}, .colour = hide});
    mesh.rod(
        {.from = {0, 0.52f, 0.5f}, .to = {0, 0.52f, 0.85f}, .radius = 0.21f, .colour = flushed});
    mesh.ball({.at = {0, 0.72f, -0.68f}, .radii = vec3{0.1f}, .colour = flushed, .sides = 5});
    mesh.box({.at = {0, 0.96f, -0.05f},
              .size = {0.09f, 0.06f, 0.36f},
              .colour = palette::ink,
              .finish = Finish::plain});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.lathe({.at = {0.29f, 0.84f, 0.3f},
                    .profile = {{0.17f, 0}, {0, 0.34f}},
                    .colour = flushed,
                    .sides = 4});
        mesh.ball({.at = {0.21f, 0.76f, 0.52f},
                   .radii = vec3{0.1f},
                   .colour = palette::ink,
                   .finish = Finish::plain,
                   .sides = 5});
        for (const float z : spread(2, 1.2f)) {
            mesh.box({.at = {0.27f, 0, z}, .size = {0.2f, 0.3f, 0.2f}, .colour = flushed});
        }
    }
    return mesh.build();
}

MeshRef make_wind_up_key() {
    constexpr float thickness = 0.16f;
    MeshBuilder mesh;
    mesh.rod({.to = {0, 1.1f, 0}, .radius = 0.12f, .colour = brass});
    for (const float side : both_sides) {
        const vec2 middle{0.42f * side, 1.1f};
        mesh.prism({.outline = benday::circle_points(middle, 0.44f, 10),
                    .depth = thickness,
                    .colour = brass});
        for (const float yaw : {0.0f, 180.0f}) {
            const auto face = mesh.place({.yaw = yaw});
            add_disc(mesh, {middle, thickness / 2 + coat}, vec2{0.18f}, palette::ink);
        }
    }
    return mesh.build();
}

MeshRef make_steering_wheel() {
    constexpr int sides = 8;
    MeshBuilder mesh;
    mesh.rod({.to = {0, 0.55f, 0}, .radius = 0.08f, .colour = material::steel, .sides = 4});
    const std::vector<vec2> rim = benday::circle_points({}, 0.42f, sides);
    for (int side = 0; side < sides; ++side) {
        mesh.rod({.from = benday::raised(rim[side], 0.55f),
                  .to = benday::raised(rim[(side + 1) % sides], 0.55f),
                  .radius = 0.08f,
                  .colour = material::bright_red,
                  .sides = 4});
    }
    mesh.box({.at = {0, 0.5f, 0}, .size = {0.8f, 0.08f, 0.12f}, .colour = material::steel});
    return mesh.build();
}

} // namespace

MeshRef make_coin() {
    MeshBuilder mesh;
    mesh.rod({.from = {0, 0, -0.09f},
              .to = {0, 0, 0.09f},
              .radius = 0.65f,
              .colour = palette::yellow,
              .sides = 14});
    for (const float yaw : {0.0f, 180.0f}) {
        const auto face = mesh.place({.yaw = yaw});
        add_star_badge(mesh, {0, 0, 0.1f}, 0.45f, palette::orange);
    }
    return mesh.build();
}

LorryGear make_lorry_gear() {
    return {.funnel = make_funnel(),
            .knuckle = make_ball(0.29f, material::rubber),
            .boom = make_bar(0.17f, palette::yellow),
            .claw = make_claw(),
            .cannon = make_cannon(),
            .droplet = make_ball(1, palette::water),
            .anchor = make_anchor(),
            .chain = make_bar(0.08f, material::steel),
            .klaxon = make_klaxon(),
            .pigs = {make_pig(material::pink), make_pig(palette::paper), make_pig(brass)},
            .wind_up_key = make_wind_up_key(),
            .steering_wheel = make_steering_wheel()};
}

} // namespace oddjobs::art
