#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/art/accessories.hpp"
#include "oddjobs/art/headgear.hpp"

#include <algorithm>

namespace oddjobs::art {
namespace {

void add_turned(MeshBuilder& mesh, const std::vector<vec2>& profile, Colour colour) {
    mesh.lathe({.profile = profile, .colour = colour, .sides = 9, .smooth = false});
}

void add_party_hat(MeshBuilder& mesh, Colour cloth) {
    add_turned(mesh, {{0.27f, -0.04f}, {0, 0.66f}}, cloth);
    add_tuft(mesh, {0, 0.66f, 0}, 0.1f, palette::yellow);
}

void add_top_hat(MeshBuilder& mesh, Colour cloth) {
    add_turned(mesh, {{0.42f, -0.02f}, {0.42f, 0.04f}}, material::rubber);
    add_turned(mesh, {{0.25f, 0}, {0.3f, 0.56f}}, cloth);
    add_turned(mesh, {{0.27f, 0.04f}, {0.28f, 0.16f}}, palette::paper);
}

void add_crown(MeshBuilder& mesh, Colour cloth) {
    add_turned(mesh, {{0.27f, -0.04f}, {0.32f, 0.16f}}, palette::yellow);
    add_tuft(mesh, {0, 0.2f, 0}, 0.23f, cloth);
    for (const vec2 place : benday::circle_points({}, 0.25f, 5)) {
        add_horn(mesh, {.at = benday::raised(place, 0.12f)}, {0.1f, 0.32f}, palette::yellow);
    }
}

void add_propeller_cap(MeshBuilder& mesh, Colour cloth) {
    mesh.lathe(
        {.profile = {{0.34f, -0.08f}, {0.3f, 0.1f}, {0.16f, 0.22f}, {0, 0.25f}}, .colour = cloth});
    mesh.rod({.to = {0, 0.42f, 0}, .radius = 0.035f, .colour = material::steel, .sides = 4});
    for (const float side : both_sides) {
        mesh.ball({.at = {0.24f * side, 0.43f, 0},
                   .radii = {0.24f, 0.035f, 0.1f},
                   .colour = side < 0 ? palette::yellow : palette::mint,
                   .sides = 6});
    }
}

void add_horned_helmet(MeshBuilder& mesh, Colour cloth) {
    mesh.lathe({.profile = {{0.35f, -0.08f}, {0.31f, 0.12f}, {0.16f, 0.28f}, {0, 0.32f}},
                .colour = cloth});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.rod({.from = {0.2f, 0.08f, 0}, .to = {0.5f, 0.18f, 0}, .colour = palette::paper});
        add_horn(mesh, {.at = {0.47f, 0.12f, 0}, .roll = -12}, {0.11f, 0.42f}, palette::paper);
    }
}

void add_traffic_cone(MeshBuilder& mesh, Colour cloth) {
    mesh.box({.at = {0, -0.02f, 0}, .size = {0.66f, 0.07f, 0.66f}, .colour = cloth});
    add_turned(mesh, {{0.26f, 0.04f}, {0.06f, 0.74f}}, cloth);
    add_turned(mesh, {{0.21f, 0.28f}, {0.155f, 0.48f}}, palette::white);
}

void add_cowboy_hat(MeshBuilder& mesh, Colour cloth) {
    add_turned(mesh, {{0.3f, -0.03f}, {0.6f, 0.1f}, {0.28f, 0.05f}}, cloth);
    add_turned(mesh, {{0.28f, 0}, {0.22f, 0.4f}}, cloth);
    add_turned(mesh, {{0.29f, 0.06f}, {0.275f, 0.17f}}, palette::paper);
}

void add_toque(MeshBuilder& mesh, Colour cloth) {
    add_turned(mesh, {{0.27f, -0.04f}, {0.27f, 0.26f}}, cloth);
    for (const vec2 place : benday::circle_points({}, 0.16f, 3)) {
        add_tuft(mesh, benday::raised(place, 0.42f), 0.24f, palette::white);
    }
}

void add_flower_hat(MeshBuilder& mesh, Colour cloth) {
    mesh.rod({.to = {0, 0.42f, 0}, .radius = 0.04f, .colour = palette::green, .sides = 4});
    const auto nodding = mesh.place({.at = {0, 0.44f, 0}, .pitch = 35});
    add_tuft(mesh, {0, 0.05f, 0}, 0.13f, palette::yellow);
    for (const vec2 place : benday::circle_points({}, 0.24f, 5)) {
        mesh.ball({.at = benday::raised(place),
                   .radii = {0.16f, 0.06f, 0.16f},
                   .colour = cloth,
                   .sides = 6});
    }
}

struct Hat {
    std::string_view name;
    void (*add)(MeshBuilder& mesh, Colour cloth);
};

constexpr std::array hats{Hat{"party", add_party_hat},      Hat{"top-hat", add_top_hat},
                          Hat{"crown", add_crown},          Hat{"propeller", add_propeller_cap},
                          Hat{"viking", add_horned_helmet}, Hat{"cone", add_traffic_cone},
                          Hat{"cowboy", add_cowboy_hat},    Hat{"chef", add_toque},
                          Hat{"flower", add_flower_hat},    Hat{"none", nullptr}};

} // namespace

void add_hat(MeshBuilder& mesh, std::string_view name, Colour colour) {
    const auto* const hat = std::ranges::find(hats, name, &Hat::name);
    if (hat == hats.end()) {
        throw benday::Error("there is no hat called " + benday::excerpt(name));
    }
    if (hat->add != nullptr) {
        hat->add(mesh, colour);
    }
}

} // namespace oddjobs::art
