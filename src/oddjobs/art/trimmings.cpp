#include "oddjobs/art/trimmings.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art {
namespace {

/// How far the chest stands out from the spine.
constexpr float chest = 0.36f;

void add_belt(MeshBuilder& mesh, float width, Colour colour) {
    constexpr float waist = 0.14f;
    const auto flattened = mesh.place({.scale = {1, 1, 0.82f}});
    mesh.lathe({.profile = {{0.46f, waist}, {0.44f, waist + width}},
                .colour = colour,
                .finish = Finish::plain,
                .sides = 8});
    mesh.panel({0, waist + width / 2, 0.47f}, vec2{width * 1.2f}, palette::yellow);
}

void add_tool_belt(MeshBuilder& mesh) {
    add_belt(mesh, 0.15f, material::bark);
    // A plank is slung across the back.
    const auto slung = mesh.place({.at = {0, 0.35f, -chest - 0.08f}, .roll = 62});
    mesh.box({.at = {0, -0.85f, 0}, .size = {0.3f, 1.7f, 0.1f}, .colour = material::wood});
}

void add_apron(MeshBuilder& mesh) {
    mesh.box({.at = {0, -0.22f, chest},
              .size = {0.62f, 0.78f, 0.1f},
              .colour = palette::white,
              .top_scale = {0.6f, 1},
              .top_shift = {0, -0.04f}});
    add_tuft(mesh, {0, 0.2f, -chest}, 0.13f, palette::white);
}

/// With the parrot that goes with it.
void add_sash(MeshBuilder& mesh, Colour colour) {
    add_belt(mesh, 0.2f, colour);
    const auto perched = mesh.place({.at = {0.62f, 0.62f, -0.05f}, .roll = -14});
    mesh.lathe({.profile = {{0, -0.2f}, {0.18f, 0.16f}, {0.1f, 0.38f}},
                .colour = palette::green,
                .sides = 6});
    add_tuft(mesh, {0, 0.46f, 0.03f}, 0.16f, material::bright_red);
    add_horn(mesh, {.at = {0, 0.47f, 0.14f}, .pitch = 105}, {0.08f, 0.22f}, palette::yellow);
}

void add_armour(MeshBuilder& mesh, Colour colour) {
    add_belt(mesh, 0.1f, material::oak);
    for (const float side : both_sides) {
        add_tuft(mesh, {0.4f * side, 0.6f, 0}, 0.24f, material::steel);
    }
    const auto on_back = mesh.place({.at = {0, 0.25f, -chest - 0.08f}, .yaw = 180, .pitch = -10});
    mesh.prism(
        {.outline = {{0, -0.5f}, {0.36f, -0.1f}, {0.38f, 0.4f}, {-0.38f, 0.4f}, {-0.36f, -0.1f}},
         .depth = 0.08f,
         .colour = colour});
    mesh.panel({0, 0, 0.04f + coat}, {0.14f, 0.76f}, palette::paper);
    mesh.panel({0, 0.12f, 0.04f + coat}, {0.72f, 0.14f}, palette::paper);
}

void add_stars(MeshBuilder& mesh) {
    float height = 0.05f;
    for (const float yaw : spread(8, 360)) {
        const auto flattened = mesh.place({.scale = {1, 1, 0.82f}});
        const auto turned = mesh.place({.yaw = yaw});
        add_disc(mesh, {0, height, 0.44f}, {0.09f, 0.13f}, material::lamplight, 4);
        height = 0.45f - height;
    }
}

void add_air_tanks(MeshBuilder& mesh, Colour colour) {
    mesh.box({.at = {0, 0.18f, chest}, .size = {0.44f, 0.3f, 0.12f}, .colour = palette::white});
    for (const float side : both_sides) {
        mesh.panel({0.1f * side, 0.33f, chest + 0.06f + coat}, vec2{0.12f},
                   side > 0 ? palette::red : palette::green);
        const auto strapped = mesh.place({.at = {0.2f * side, 0, -chest - 0.16f}});
        mesh.lathe(
            {.profile = {{0.2f, -0.05f}, {0.2f, 0.5f}}, .colour = palette::white, .sides = 6});
        add_horn(mesh, {.at = {0, 0.5f, 0}}, {0.2f, 0.28f}, colour);
    }
}

void add_tail(MeshBuilder& mesh) {
    constexpr std::array radii{0.12f, 0.22f, 0.27f, 0.27f, 0.21f, 0.0f};
    constexpr float ring_length = 0.22f;
    mesh.ball({.at = {0, 0.25f, 0.2f},
               .radii = {0.3f, 0.32f, 0.2f},
               .colour = palette::paper,
               .finish = Finish::plain,
               .sides = 8});
    const auto rump = mesh.place({.at = {0, 0, -0.26f}, .pitch = -66});
    for (std::size_t ring = 1; ring < radii.size(); ++ring) {
        const float end = ring_length * ring;
        mesh.lathe({.profile = {{radii[ring - 1], end - ring_length}, {radii[ring], end}},
                    .colour = ring % 2 == 0 ? palette::paper : material::rubber,
                    .sides = 6,
                    .smooth = false});
    }
}

} // namespace

void add_trimming(MeshBuilder& mesh, const Outfit& outfit) {
    switch (outfit.trimming) {
    case Trimming::none:
        break;
    case Trimming::girdle:
        add_belt(mesh, 0.09f, material::oak);
        break;
    case Trimming::tool_belt:
        add_tool_belt(mesh);
        break;
    case Trimming::apron:
        add_apron(mesh);
        break;
    case Trimming::sash:
        add_sash(mesh, outfit.hat);
        break;
    case Trimming::armour:
        add_armour(mesh, outfit.hat);
        break;
    case Trimming::stars:
        add_stars(mesh);
        break;
    case Trimming::air_tanks:
        add_air_tanks(mesh, outfit.hat);
        break;
    case Trimming::tail:
        add_tail(mesh);
        break;
    }
}

} // namespace oddjobs::art
