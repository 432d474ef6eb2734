#include "oddjobs/jobs/bin_day/art/carts.hpp"
#include "oddjobs/jobs/bin_day/art/goose.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"
#include "oddjobs/jobs/bin_day/art/rivals.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour barons_red = rgb(0xd81e48);
constexpr Colour barons_black = rgb(0x3d3358);

constexpr float ram_beam_height = 1.15f;
constexpr float catapult_axle = 0.8f;

void add_kettle_hat(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{0.36f, 0}, {0.24f, 0.06f}, {0.18f, 0.22f}, {0, 0.32f}},
                .colour = material::steel,
                .sides = 8});
    mesh.ball({.at = {0, 0.36f, -0.05f},
               .radii = {0.06f, 0.13f, 0.15f},
               .colour = barons_red,
               .sides = 5});
}

/// A goose in a helmet, held in one pose.
void add_goose_soldier(MeshBuilder& mesh, const PestPose& pose) {
    const Goose goose = make_goose();
    Scene posed;
    add_goose(posed, goose, pose, {});
    for (const Thing& part : posed.things) {
        const MeshBuilder::Scope placed(mesh, part.transform, {});
        mesh.copy(*part.mesh);
        if (part.mesh == goose.head) {
            add_kettle_hat(mesh, {.at = {0, 0.19f, -0.04f}, .pitch = -14});
        }
    }
}

/// Two beams on four wheels, about the origin.
void add_siege_carriage(MeshBuilder& mesh, vec2 size) {
    constexpr float wheel_radius = 0.48f;
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.box({.at = {size.x / 2 - 0.3f, 0.35f, 0},
                  .size = {0.26f, 0.26f, size.y},
                  .colour = material::bark});
        for (const float end : both_sides) {
            add_cart_wheel(mesh, {size.x / 2 - 0.08f, wheel_radius, end * (size.y / 2 - 0.55f)},
                           wheel_radius);
        }
        mesh.box({.at = {0, 0.38f, side * (size.y / 2 - 0.15f)},
                  .size = {size.x - 0.4f, 0.2f, 0.24f},
                  .colour = material::oak});
    }
}

MeshRef make_ram_frame() {
    constexpr float length = 3;
    constexpr float eaves = 1.75f;
    constexpr int stripes = 5;
    MeshBuilder mesh;
    for (const float side : both_sides) {
        add_goose_soldier(mesh, {.at = {0.62f * side, 0, -1.65f}, .metres_walked = 0.3f * side});
    }
    const auto frame = mesh.place({.at = {0, 0, 0.7f}});
    add_siege_carriage(mesh, {2.4f, length});
    for (const vec2 post : benday::rectangle_points({-0.9f, -0.85f}, {0.9f, 0.85f})) {
        mesh.box({.at = benday::raised(post, 0.6f),
                  .size = {0.2f, eaves - 0.6f, 0.2f},
                  .colour = material::oak});
    }
    bool is_red = true;
    for (const float z : spread(stripes, 2)) {
        mesh.prism({.at = {0, eaves, z},
                    .outline = {{-1.15f, 0}, {1.15f, 0}, {0, 0.8f}},
                    .depth = 2.0f / stripes,
                    .colour = is_red ? barons_red : palette::paper});
        mesh.lathe({.at = {0, eaves + 0.72f, z},
                    .profile = {{0.12f, 0}, {0, 0.42f}},
                    .colour = material::steel,
                    .sides = 4});
        is_red = !is_red;
    }
    return mesh.build();
}

MeshRef make_ram_log() {
    MeshBuilder mesh;
    const auto slung = mesh.place({.at = {0, ram_beam_height, 0}});
    mesh.rod({.from = {0, 0, -0.9f},
              .to = {0, 0, 2.1f},
              .radius = 0.33f,
              .colour = material::wood,
              .sides = 8});
    const auto head = mesh.place({.at = {0, 0.05f, 2.3f}, .pitch = -10});
    mesh.ball({.radii = {0.52f, 0.5f, 0.52f}, .colour = palette::white});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eyeball(mesh,
                    {.at = {0.28f, 0.28f, 0.26f}, .yaw = 30, .pitch = -25, .scale = vec3{0.18f}});
        mesh.rod({.from = {0.04f, 0.38f, 0.44f},
                  .to = {0.46f, 0.52f, 0.18f},
                  .radius = 0.06f,
                  .colour = barons_black,
                  .sides = 4});
    }
    const auto forward = mesh.place({.at = {0, -0.06f, 0.36f}, .pitch = 90});
    mesh.box({.size = {0.62f, 0.62f, 0.4f}, .colour = palette::orange, .top_scale = {0.55f, 0.4f}});
    return mesh.build();
}

MeshRef make_catapult_frame() {
    constexpr float crossbar = 2;
    MeshBuilder mesh;
    add_siege_carriage(mesh, {2, 3});
    mesh.rod({.from = {-0.85f, catapult_axle, 0},
              .to = {0.85f, catapult_axle, 0},
              .radius = 0.2f,
              .colour = material::sand});
    mesh.rod({.from = {-0.9f, crossbar, 0.4f},
              .to = {0.9f, crossbar, 0.4f},
              .radius = 0.19f,
              .colour = barons_red});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.rod({.from = {0.7f, 0.5f, 0},
                  .to = {0.7f, crossbar, 0.4f},
                  .radius = 0.15f,
                  .colour = material::bark,
                  .sides = 4});
        mesh.rod({.from = {0.7f, 0.5f, 1.35f},
                  .to = {0.7f, crossbar, 0.4f},
                  .radius = 0.12f,
                  .colour = material::bark,
                  .sides = 4});
    }
    add_goose_soldier(mesh, {.at = {0, 0.3f, 1.05f}});
    return mesh.build();
}

MeshRef make_catapult_spoon() {
    constexpr vec3 bowl{0, 0, -2};
    MeshBuilder mesh;
    mesh.rod({.to = bowl, .radius = 0.14f, .colour = material::wood});
    mesh.lathe({.at = bowl,
                .profile = {{0.2f, -0.22f}, {0.42f, -0.05f}, {0.48f, 0.18f}},
                .colour = material::steel});
    mesh.patch(benday::circle_points({0, bowl.z}, 0.38f, 10), 0.18f + coat, palette::smoke);
    return mesh.build();
}

/// A goose rampant, on cloth whose face is at `z`.
void add_barons_arms(MeshBuilder& mesh, float z) {
    add_disc(mesh, {-0.1f, 2.5f, z}, {0.42f, 0.28f}, palette::white, 10);
    add_stroke(mesh, {0.17f, 2.55f}, {0.15f, 3.15f}, 0.17f, z, palette::white);
    add_disc(mesh, {0.16f, 3.2f, z}, vec2{0.18f}, palette::white);
    mesh.face({{0.3f, 3.1f, z + coat}, {0.6f, 3.18f, z + coat}, {0.3f, 3.28f, z + coat}},
              palette::yellow);
    add_disc(mesh, {0.18f, 3.24f, z + coat}, vec2{0.05f}, palette::ink, 5);
}

MeshRef make_barons_banner() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.35f, 0}, {0.2f, 0.25f}}, .colour = material::masonry, .sides = 6});
    mesh.rod({.to = {0, 3.7f, 0}, .radius = 0.07f, .colour = material::oak});
    mesh.lathe({.profile = {{0.15f, 3.65f}, {0, 4}}, .colour = palette::yellow, .sides = 4});
    mesh.rod({.from = {-0.85f, 3.58f, 0},
              .to = {0.85f, 3.58f, 0},
              .radius = 0.11f,
              .colour = palette::yellow});
    mesh.prism({.outline = {{-0.72f, 3.55f}, {-0.72f, 2}, {0, 1.5f}, {0.72f, 2}, {0.72f, 3.55f}},
                .depth = 0.16f,
                .colour = barons_red});
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        add_barons_arms(mesh, 0.08f + coat);
    }
    return mesh.build();
}

} // namespace

MeshRef make_fire_pot() {
    MeshBuilder mesh;
    mesh.lathe(
        {.profile =
             {{0.22f, -0.48f}, {0.46f, -0.25f}, {0.5f, 0.05f}, {0.32f, 0.32f}, {0.4f, 0.42f}},
         .colour = barons_black});
    mesh.lathe({.profile = {{0.5f, -0.14f}, {0.52f, 0.05f}},
                .colour = barons_red,
                .finish = Finish::plain});
    const auto alight = mesh.glow_at_night(palette::orange);
    mesh.lathe({.profile = {{0.28f, 0.4f}, {0.33f, 0.58f}, {0, 1.05f}},
                .colour = palette::orange,
                .sides = 6});
    for (const vec2 at : benday::circle_points({}, 0.24f, 3)) {
        mesh.lathe({.at = benday::raised(at),
                    .profile = {{0.14f, 0.42f}, {0.16f, 0.55f}, {0, 0.82f}},
                    .colour = palette::yellow,
                    .finish = Finish::plain,
                    .sides = 5});
    }
    return mesh.build();
}

SiegeEngines make_siege_engines() {
    return {.ram = make_ram_frame(),
            .log = make_ram_log(),
            .catapult = make_catapult_frame(),
            .spoon = make_catapult_spoon(),
            .banner = make_barons_banner()};
}

} // namespace oddjobs::art
