#include "oddjobs/jobs/sundae_drive/art/hairstyles.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::art {
namespace {

/// The hair that lies on the head.
struct Haircut {
    /// Degrees above the head's equator at which it ends, from the forehead round by the left ear.
    std::array<float, head_sides> hairline{};
    std::array<float, 5> radii{}; ///< From the hairline to the crown.
    float curl = 0;               ///< How far every other point stands out.
};

constexpr Haircut short_cut{{35, 44, 24, 6, -24, -38, -42, -38, -24, 6, 20, 31},
                            {0.48f, 0.55f, 0.56f, 0.56f, 0.56f}};
constexpr Haircut parted_cut{{46, 33, 14, 2, -26, -38, -40, -38, -26, 2, 14, 33},
                             {0.48f, 0.55f, 0.55f, 0.54f, 0.53f}};
constexpr Haircut bobbed_cut{{31, 31, -26, -40, -42, -42, -42, -42, -42, -40, -26, 31},
                             {0.56f, 0.59f, 0.58f, 0.57f, 0.57f}};
constexpr Haircut curly_cut{{36, 34, 16, -8, -26, -36, -38, -36, -26, -8, 16, 34},
                            {0.48f, 0.65f, 0.7f, 0.71f, 0.72f},
                            0.03f};

void add_haircut(MeshBuilder& mesh, const Haircut& cut, Colour colour, bool is_under_hat) {
    constexpr std::array climbs{0.0f, 0.22f, 0.48f, 0.74f, 1.0f};
    const float top = is_under_hat ? 52 : 90;
    const auto on_scalp = [&](vec3 round, int ring, int side) {
        const float climb = is_under_hat ? 0.5f * ring : climbs.at(ring);
        const float up = glm::radians(glm::mix(cut.hairline.at(side), top, climb));
        const float curl = ring > 0 && (ring + side) % 2 == 0 ? cut.curl : 0;
        const float radius = is_under_hat && ring == 2 ? 0.48f : cut.radii.at(ring) + curl;
        return radius * (round * std::cos(up) + vec3{0, std::sin(up), 0});
    };
    std::vector<vec2> rings(is_under_hat ? 3 : 4, vec2{1, 0});
    if (!is_under_hat) {
        rings.emplace_back(0, 0);
    }
    add_turning(mesh, {.profile = rings,
                       .colours = {colour},
                       .sides = head_sides,
                       .finish = Finish::inked,
                       .shape = on_scalp});
}

/// A plump lock that grows along the y axis of `root`.
void add_lock(MeshBuilder& mesh, const Placement& root, Colour colour) {
    const auto placed = mesh.place(root);
    add_turning(mesh, {.profile = {{0.07f, 0}, {0.2f, 0.16f}, {0.17f, 0.36f}, {0, 0.56f}},
                       .colours = {colour},
                       .sides = 5});
}

void add_hair_spikes(MeshBuilder& mesh, Colour colour) {
    for (const float pitch : {28.0f, -4.0f, -36.0f, -68.0f}) {
        const auto fanned = mesh.place({.pitch = pitch});
        add_taper(mesh, {0, 0.46f, 0}, {0, 0.86f, -0.1f}, {0.19f, 0}, colour, 5);
    }
}

const Haircut& haircut_for(Hairstyle style, bool is_under_hat) {
    switch (style) {
    case Hairstyle::curls:
        return is_under_hat ? bobbed_cut : curly_cut;
    case Hairstyle::bob:
        return bobbed_cut;
    case Hairstyle::bun:
    case Hairstyle::bunches:
    case Hairstyle::ponytail:
        return parted_cut;
    default:
        return short_cut;
    }
}

} // namespace

void add_hairstyle(MeshBuilder& mesh, Hairstyle style, Colour colour, bool is_under_hat) {
    add_haircut(mesh, haircut_for(style, is_under_hat), colour, is_under_hat);
    if (style == Hairstyle::bunches) {
        for (const float side : both_sides) {
            add_lock(mesh, {.at = {0.46f * side, 0.1f, -0.14f}, .roll = -125 * side}, colour);
        }
    } else if (style == Hairstyle::ponytail) {
        add_lock(mesh, {.at = {0, 0.16f, -0.48f}, .pitch = -145, .scale = vec3{1.3f}}, colour);
    } else if (is_under_hat) {
        return;
    } else if (style == Hairstyle::bun) {
        add_bead(mesh, {0, 0.64f, -0.18f}, {0.25f, 0.22f, 0.25f}, colour, 7);
    } else if (style == Hairstyle::spikes) {
        add_hair_spikes(mesh, colour);
    } else if (style == Hairstyle::quiff) {
        add_lock(mesh,
                 {.at = {-0.3f, 0.36f, 0.2f}, .yaw = 72, .pitch = 70, .scale = {1.35f, 1.5f, 0.9f}},
                 colour);
    }
}

void add_far_hairstyle(MeshBuilder& mesh, Hairstyle style, Colour colour) {
    if (style == Hairstyle::bunches) {
        for (const float side : both_sides) {
            add_taper(mesh, {0.42f * side, 0.1f, -0.1f}, {0.92f * side, -0.22f, -0.14f}, {0.26f, 0},
                      colour, 4);
        }
    } else if (style == Hairstyle::ponytail) {
        add_taper(mesh, {0, 0.1f, -0.45f}, {0, -0.45f, -0.9f}, {0.28f, 0}, colour, 4);
    } else if (style == Hairstyle::bun) {
        add_bead(mesh, {0, 0.62f, -0.18f}, vec3{0.28f}, colour, 4);
    } else if (style == Hairstyle::spikes || style == Hairstyle::quiff) {
        add_taper(mesh, {0, 0.4f, 0}, {0, 0.82f, 0.3f}, {0.3f, 0}, colour, 4);
    }
}

} // namespace oddjobs::art
