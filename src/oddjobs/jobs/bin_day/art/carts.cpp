#include "oddjobs/jobs/bin_day/art/carts.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;

constexpr float bed_top = 1.2f;

void add_hay_load(MeshBuilder& mesh, Colour /*paint*/) {
    add_hay(mesh, {0, bed_top - 0.1f, 0}, {0.95f, 1.15f, 1.55f});
    mesh.rod({.from = {0, 1.9f, -0.4f},
              .to = {0.4f, 3, -1},
              .radius = 0.05f,
              .colour = material::bark,
              .sides = 4});
}

void add_log_load(MeshBuilder& mesh, Colour /*paint*/) {
    add_logs(mesh, {0, bed_top - 0.15f, 0}, 3);
}

void add_pumpkin_load(MeshBuilder& mesh, Colour /*paint*/) {
    float side = 1;
    for (const float z : spread(5, 2.4f)) {
        add_pumpkin(mesh, {0.32f * side, bed_top - 0.1f, z}, 0.44f);
        side = -side;
    }
}

void add_tilt(MeshBuilder& mesh, Colour paint) {
    constexpr int bands = 5;
    constexpr float length = 2.7f;
    bool is_pale = true;
    for (const float z : spread(bands, length)) {
        mesh.prism({.at = {0, bed_top, z},
                    .outline = {{-0.8f, 0},
                                {0.8f, 0},
                                {0.85f, 0.65f},
                                {0.45f, 1.2f},
                                {-0.45f, 1.2f},
                                {-0.85f, 0.65f}},
                    .depth = length / bands,
                    .colour = is_pale ? palette::paper : paint});
        is_pale = !is_pale;
    }
    for (const float yaw : {0.0f, 180.0f}) {
        const auto end = mesh.place({.yaw = yaw});
        add_disc(mesh, {0, bed_top + 0.55f, length / 2 + coat}, vec2{0.45f}, material::gloom);
    }
}

void add_any_cart(MeshBuilder& mesh, Random& random) {
    constexpr std::array loads{add_hay_load, add_hay_load, add_log_load, add_pumpkin_load,
                               add_tilt};
    const Colour paint = random.pick(material::dyes);
    const auto behind_shafts = mesh.place({.at = {0, 0, -0.6f}});
    mesh.box({.at = {0, 0.6f, 0},
              .size = {1.4f, bed_top - 0.6f, 2.7f},
              .colour = paint,
              .top_scale = {1.16f, 1.08f}});
    mesh.patch(benday::rectangle_points({-0.7f, -1.34f}, {0.7f, 1.34f}), bed_top + coat,
               material::oak);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_cart_wheel(mesh, {0.88f, 0.58f, -0.75f}, 0.6f);
        add_cart_wheel(mesh, {0.88f, 0.48f, 0.8f}, 0.5f);
        mesh.rod({.from = {0.55f, 0.75f, 1.3f},
                  .to = {0.5f, 0.1f, 2.7f},
                  .radius = 0.08f,
                  .colour = material::wood,
                  .sides = 4});
    }
    random.pick(loads)(mesh, paint);
}

} // namespace

void add_cart_wheel(MeshBuilder& mesh, vec3 axle, float radius) {
    constexpr float thickness = 0.14f;
    constexpr float face = thickness / 2 + coat;
    const auto outward = mesh.place({.at = axle, .yaw = 90});
    mesh.prism(
        {.outline = circle_points({}, radius, 10), .depth = thickness, .colour = material::wood});
    add_disc(mesh, {0, 0, face}, vec2{0.76f * radius}, material::gloom, 10);
    for (const float roll : {0.0f, 60.0f, 120.0f}) {
        const auto turned = mesh.place({.roll = roll});
        mesh.panel({0, 0, face + coat}, {1.6f * radius, 0.16f * radius}, material::sand);
    }
}

void add_hay(MeshBuilder& mesh, vec3 foot, vec3 radii, Colour colour) {
    const auto heaped = mesh.place({.at = foot, .scale = radii});
    mesh.lathe({.profile = {{1, 0}, {0.92f, 0.42f}, {0.55f, 0.85f}, {0, 1}},
                .colour = colour,
                .sides = 8});
    for (const float yaw : spread(8, 360)) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto slope = mesh.place({.at = {0, 0.42f, 0.87f}, .pitch = -38});
        add_stroke(mesh, {-0.14f, 0.03f}, {-0.09f, 0.3f}, 0.05f, 0, darker(colour, 0.25f));
        add_stroke(mesh, {0.13f, 0.16f}, {0.08f, 0.46f}, 0.05f, 0, darker(colour, 0.25f));
    }
}

void add_logs(MeshBuilder& mesh, vec3 foot, float length) {
    constexpr float radius = 0.23f;
    for (int layer = 0; layer < 3; ++layer) {
        const int logs = 3 - layer;
        for (const float x : spread(logs, 2 * radius * logs)) {
            const auto log = mesh.place({.at = foot + vec3{x, radius * (1 + 1.7f * layer), 0}});
            mesh.prism({.outline = circle_points({}, radius, 5),
                        .depth = length,
                        .colour = mix(material::bark, material::wood, 0.25f * layer)});
            for (const float yaw : {0.0f, 180.0f}) {
                const auto end = mesh.place({.yaw = yaw});
                add_disc(mesh, {0, 0, length / 2 + coat}, vec2{0.7f * radius}, material::sand, 5);
            }
        }
    }
}

void add_pumpkin(MeshBuilder& mesh, vec3 foot, float radius) {
    const auto sized = mesh.place({.at = foot, .scale = vec3{radius}});
    mesh.lathe(
        {.profile = {{0.7f, 0}, {1, 0.7f}, {0.5f, 1.3f}}, .colour = palette::orange, .sides = 6});
    mesh.lathe({.profile = {{0.25f, 1.3f}, {0, 1.8f}},
                .colour = material::hedge,
                .finish = Finish::plain,
                .sides = 3});
}

const Replaceable<Random&> add_cart{"cart", add_any_cart};

} // namespace oddjobs::art
