#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"

#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour waffle_gold = rgb(0xffc56e);
constexpr Colour waffle_groove = rgb(0xd9853a);
constexpr Colour cherry_red = rgb(0xf0244a);
constexpr Colour sundae_glass_blue = rgb(0xb8ecfa);
constexpr std::array sprinkle_colours{rgb(0xff2f78), rgb(0x2f9bff), rgb(0xffd91f), rgb(0x2fd070),
                                      rgb(0xffffff)};

constexpr int cone_sides = 8;
constexpr float cone_tip = -0.24f;
constexpr float cone_collar = 0.19f;
constexpr float cone_collar_radius = 0.155f;
constexpr float scoop_radius = 0.23f;

/// Just off the cone, so many sides round it and a share of the way from its tip to its collar.
vec3 on_waffle(float side, float up) {
    const float radius = cone_collar_radius * up + 0.004f;
    const float turn = side / cone_sides;
    return {radius * wave(turn), glm::mix(cone_tip, cone_collar, up), radius * wave(turn + 0.25f)};
}

/// Pale diamonds on a dark cone leave a lattice between them.
void add_waffle_cone(MeshBuilder& mesh, bool is_empty, float glow) {
    add_turning(
        mesh,
        {.profile = {{0, cone_tip}, {cone_collar_radius, cone_collar}, {0.18f, 0.26f}, {0, 0.2f}},
         .colours = {waffle_groove, waffle_gold, is_empty ? waffle_groove : Colour{}},
         .sides = cone_sides,
         .glow = glow});
    constexpr float across = 0.4f;
    constexpr float row_height = 0.2f;
    constexpr float tall = 0.8f * row_height;
    const auto lit = mesh.glow_at_night(with_opacity(waffle_gold, glow));
    for (int row = 0; row < 4; ++row) {
        const float up = 1 - row_height * row;
        for (int side = 0; side < cone_sides; ++side) {
            const float round = side + (row % 2 == 0 ? 0.5f : 0);
            std::vector corners{on_waffle(round, up - tall), on_waffle(round + across, up)};
            if (row > 0) {
                corners.push_back(on_waffle(round, up + tall));
            }
            corners.push_back(on_waffle(round - across, up));
            mesh.face(corners, waffle_gold);
        }
    }
}

void add_ruffled_scoop(MeshBuilder& mesh, Colour flavour, float glow) {
    const auto ruffled = [](vec3 point, int ring, int side) {
        return ring == 1 && side % 2 == 0 ? point * vec3{1.1f, 1.25f, 1.1f} : point;
    };
    add_turning(mesh, {.profile = {{0, -0.17f},
                                   {0.225f, -0.115f},
                                   {0.205f, -0.07f},
                                   {scoop_radius, 0.015f},
                                   {0.2f, 0.12f},
                                   {0.12f, 0.2f},
                                   {0, scoop_radius}},
                       .colours = {flavour, mix(flavour, palette::white, 0.22f), flavour},
                       .sides = 12,
                       .glow = glow,
                       .shape = ruffled});
}

void add_cherry_on_top(MeshBuilder& mesh, float glow) {
    const auto lit = mesh.glow_at_night(with_opacity(cherry_red, glow));
    add_bead(mesh, {0, 0.3f, 0}, {0.105f, 0.095f, 0.105f}, cherry_red, 8);
    add_taper(mesh, {0, 0.37f, 0}, {0.07f, 0.54f, 0}, {0.012f, 0.018f}, material::hedge, 3);
}

void add_sprinkles(MeshBuilder& mesh) {
    constexpr int count = 34;
    constexpr float golden_angle = 137.5f;
    for (int index = 0; index < count; ++index) {
        const float up = 8 + 76.0f * index * (index + count) / (2 * count * count);
        const auto turned = mesh.place({.yaw = golden_angle * index, .pitch = -up});
        const auto lying = mesh.place({.at = {0, 0, scoop_radius + 0.003f}, .roll = 67.0f * index});
        mesh.panel({}, {0.085f, 0.032f}, sprinkle_colours.at(index % sprinkle_colours.size()));
    }
}

/// A fan, stuck in at an angle.
void add_fan_wafer(MeshBuilder& mesh) {
    const auto stuck = mesh.place({.at = {0.05f, 0.08f, 0}, .roll = -22});
    constexpr int ribs = 5;
    for (int rib = 0; rib < ribs; ++rib) {
        const auto fanned = mesh.place({.roll = 6.5f * (2 * rib - ribs + 1)});
        mesh.prism({.outline = {{0, 0}, {0.056f, 0.48f}, {-0.056f, 0.48f}},
                    .depth = 0.05f,
                    .colour = rib % 2 == 0 ? waffle_gold : waffle_groove,
                    .finish = Finish::plain});
    }
}

} // namespace

MeshRef make_cone() {
    MeshBuilder mesh;
    add_waffle_cone(mesh, true, 0);
    return mesh.build();
}

MeshRef make_scoop(Colour flavour) {
    MeshBuilder mesh;
    add_ruffled_scoop(mesh, flavour, 0);
    return mesh.build();
}

MeshRef make_topping(Topping topping) {
    MeshBuilder mesh;
    switch (topping) {
    case Topping::none:
        break;
    case Topping::sprinkles:
        add_sprinkles(mesh);
        break;
    case Topping::wafer:
        add_fan_wafer(mesh);
        break;
    case Topping::cherry:
        add_cherry_on_top(mesh, 0);
        break;
    }
    return mesh.build();
}

MeshRef make_ice_cream(Colour flavour) {
    MeshBuilder mesh;
    add_waffle_cone(mesh, false, 0);
    {
        const auto on_cone = mesh.place({.at = {0, 0.38f, 0}});
        add_ruffled_scoop(mesh, flavour, 0);
    }
    return mesh.build();
}

void add_giant_cone(MeshBuilder& mesh, Colour lower, Colour upper) {
    constexpr float glow = 0.8f;
    constexpr float giant = 1.9f;
    const auto grown = mesh.place({.at = {0, -cone_tip * giant, 0}, .scale = vec3{giant}});
    add_waffle_cone(mesh, false, glow);
    const auto on_cone = mesh.place({.at = {0, 0.38f, 0}});
    add_ruffled_scoop(mesh, lower, glow);
    const auto on_scoop = mesh.place({.at = {0, 0.26f, 0}, .yaw = 30, .scale = vec3{0.84f}});
    add_ruffled_scoop(mesh, upper, glow);
    add_cherry_on_top(mesh, glow);
}

MeshRef make_sundae_glass() {
    const auto fluted = [](Colour colour, int band, int side) {
        return band >= 2 && band <= 3 && side % 2 == 0 ? material::glint : colour;
    };
    MeshBuilder mesh;
    add_turning(mesh, {.profile = {{0.36f, 0},
                                   {0.08f, 0.1f},
                                   {0.08f, 0.28f},
                                   {0.38f, 0.5f},
                                   {0.47f, 0.8f},
                                   {0.55f, 0.9f},
                                   {0, 0.72f}},
                       .colours = {sundae_glass_blue, sundae_glass_blue, palette::glass,
                                   palette::glass, palette::white, sundae_glass_blue},
                       .sides = 12,
                       .finish = Finish::inked,
                       .glow = 0.4f,
                       .paint = fluted});
    return mesh.build();
}

MeshRef make_quaver() {
    MeshBuilder mesh;
    add_disc(mesh, {-0.16f, -0.32f, 0}, {0.24f, 0.19f}, palette::white);
    add_stroke(mesh, {0.03f, -0.32f}, {0.03f, 0.5f}, 0.1f, 0, palette::white);
    add_stroke(mesh, {0.03f, 0.43f}, {0.36f, 0.2f}, 0.17f, 0, palette::white);
    return mesh.build();
}

} // namespace oddjobs::art
