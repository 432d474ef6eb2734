#include "oddjobs/art/props.hpp"

namespace oddjobs::art {
namespace {

void add_lamp(MeshBuilder& mesh, Random& /*random*/) {
    constexpr vec3 top{0, 4.1f, 0};
    constexpr vec3 lantern{0, 4.35f, 0.95f};
    mesh.lathe({.profile = {{0.22f, 0}, {0.18f, 0.7f}, {0.09f, 0.9f}, {0.07f, top.y}},
                .colour = material::iron,
                .sides = 5});
    mesh.rod({.from = top, .to = lantern, .radius = 0.07f, .colour = material::iron, .sides = 4});
    // From above the hood hides the glass, so it glows a little too.
    const auto warmed = mesh.glow_at_night(with_opacity(material::lit_window, 0.6f));
    mesh.lathe({.at = lantern,
                .profile = {{0.38f, -0.2f}, {0.22f, 0.05f}, {0, 0.14f}},
                .colour = material::iron,
                .sides = 6});
    const auto lit = mesh.glow_at_night(material::lamplight);
    mesh.lathe({.at = lantern,
                .profile = {{0.16f, -0.62f}, {0.3f, -0.2f}},
                .colour = material::lamplight,
                .sides = 6});
}

void add_hydrant(MeshBuilder& mesh, Random& /*random*/) {
    mesh.lathe({.profile = {{0.25f, 0}, {0.23f, 0.75f}},
                .colour = material::bright_red,
                .sides = 6,
                .smooth = false});
    mesh.lathe({.profile = {{0.27f, 0.75f}, {0.19f, 0.94f}, {0, 1.02f}},
                .colour = lighter(material::bright_red, 0.15f),
                .sides = 6});
    mesh.box({.at = {0, 0.42f, 0}, .size = {0.76f, 0.2f, 0.2f}, .colour = palette::paper});
}

/// Green, so that nobody takes it for a hydrant.
void add_postbox(MeshBuilder& mesh, Random& /*random*/) {
    mesh.lathe({.profile = {{0.36f, 0}, {0.34f, 0.22f}}, .colour = material::rubber, .sides = 8});
    mesh.lathe(
        {.profile = {{0.32f, 0.22f}, {0.32f, 1.3f}}, .colour = palette::roofs[1], .sides = 8});
    mesh.lathe({.profile = {{0.41f, 1.3f}, {0.3f, 1.5f}, {0, 1.6f}},
                .colour = palette::roofs[1],
                .sides = 8});
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.panel({0, 1.05f, 0.33f}, {0.36f, 0.09f}, palette::ink);
        mesh.panel({0, 0.7f, 0.33f}, {0.26f, 0.3f}, palette::paper);
    }
}

void add_bench(MeshBuilder& mesh, Random& /*random*/) {
    constexpr float width = 1.7f;
    for (const float side : both_sides) {
        mesh.box(
            {.at = {0.7f * side, 0, 0}, .size = {0.12f, 0.45f, 0.55f}, .colour = material::iron});
    }
    mesh.box({.at = {0, 0.45f, 0.04f}, .size = {width, 0.1f, 0.56f}, .colour = material::wood});
    add_stripe(mesh, {-width / 2, 0.06f}, {width / 2, 0.06f}, 0.04f, 0.55f + coat, material::bark);
    mesh.box({.at = {0, 0.6f, -0.26f},
              .size = {width, 0.45f, 0.1f},
              .colour = material::wood,
              .top_shift = {0, -0.1f}});
}

void add_sign(MeshBuilder& mesh, Random& random) {
    constexpr std::array shapes{3, 8, 4};
    constexpr std::array colours{palette::red, palette::blue, palette::orange};
    const int corners = random.pick(shapes);
    const Colour colour = random.pick(colours);
    mesh.rod({.to = {0, 2.2f, 0}, .radius = 0.06f, .colour = material::steel, .sides = 4});
    const auto plate = mesh.place({.at = {0, 2.5f, 0}, .roll = 90});
    mesh.prism(
        {.outline = benday::circle_points({}, 0.58f, corners), .depth = 0.14f, .colour = colour});
    for (const float flip : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.pitch = flip});
        add_disc(mesh, {0, 0, 0.07f + coat}, vec2{0.36f}, palette::white, corners);
        add_disc(mesh, {0, 0, 0.07f + 2 * coat}, vec2{0.14f}, colour, corners);
    }
}

} // namespace

const Prop props::lamp{.radius = 0.6f, .height = 4.5f, .add = {"lamp", add_lamp}};
const Prop props::hydrant{.radius = 0.4f, .height = 0.9f, .add = {"hydrant", add_hydrant}};
const Prop props::postbox{.radius = 0.5f, .height = 1.6f, .add = {"postbox", add_postbox}};
const Prop props::bench{.radius = 1, .height = 1.1f, .add = {"bench", add_bench}};
const Prop props::sign{.radius = 0.6f, .height = 3.1f, .add = {"sign", add_sign}};

} // namespace oddjobs::art
