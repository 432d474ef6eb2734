#include "oddjobs/jobs/sundae_drive/art/mr_slush.hpp"

#include "oddjobs/art/headgear.hpp"
#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

#include <algorithm>

namespace oddjobs::art {
namespace {

constexpr Colour slush_suit = rgb(0x3a4690);
constexpr Colour slush_lips = rgb(0x8c1440);
constexpr Colour slush_pallor = rgb(0xffd8c0);

void add_smug_face(MeshBuilder& mesh) {
    for (const float side : both_sides) {
        {
            const auto brow = on_face(mesh, 24 * side, side > 0 ? 27 : 20);
            add_stroke(mesh, {-0.1f * side, -0.02f}, {0.1f * side, 0.03f}, 0.04f, coat,
                       palette::ink);
        }
        const auto mirrored = on_side(mesh, side);
        {
            const auto lens = on_face(mesh, 22, 4);
            mesh.face({{-0.19f, 0.08f, coat},
                       {-0.11f, -0.1f, coat},
                       {0.11f, -0.1f, coat},
                       {0.22f, 0.12f, coat}},
                      palette::ink);
            add_stroke(mesh, {-0.04f, -0.05f}, {0.05f, 0.06f}, 0.035f, 2 * coat, slush_green);
        }
        const auto lip = on_face(mesh, 0, -20);
        add_stroke(mesh, {0.02f, 0}, {0.2f, -0.02f}, 0.032f, coat, palette::ink);
        mesh.face({{0.18f, -0.035f, coat}, {0.23f, -0.025f, coat}, {0.27f, 0.08f, coat}},
                  palette::ink);
    }
    add_taper(mesh, {0, -0.05f, 0.42f}, {0, -0.08f, 0.68f}, {0.08f, 0},
              mix(slush_pallor, slush_lips, 0.2f), 4);
    const auto mouth = on_face(mesh, 5, -35);
    const auto smirk = mesh.place({.roll = 13});
    add_crescent(mesh, {0, 0.03f, 0}, {0.17f, -0.05f}, 0.1f, slush_lips);
    add_crescent(mesh, {0, 0.03f, coat}, {0.14f, -0.04f}, 0.055f, palette::white);
}

} // namespace

MeshRef make_mr_slush() {
    constexpr int sides = 10;
    const auto slicked_back = [](Colour colour, int band, int side) {
        const int from_nose = std::min(side, sides - 1 - side);
        return band >= 4 || (band >= 2 && from_nose >= 3) ? palette::ink : colour;
    };
    const auto widows_peak = [](vec3 point, int ring, int side) {
        return ring == 4 && side == 0 ? vec3{0, 0.26f, 0.4f} : point;
    };
    MeshBuilder mesh;
    add_turning(mesh, {.profile = {{0, -0.54f},
                                   {0.28f, -0.39f},
                                   {0.45f, -0.14f},
                                   {0.46f, 0.12f},
                                   {0.37f, 0.36f},
                                   {0.3f, 0.52f},
                                   {0, 0.58f}},
                       .colours = {slush_pallor},
                       .sides = sides,
                       .glow = 0.5f,
                       .shape = widows_peak,
                       .paint = slicked_back});
    add_smug_face(mesh);
    add_turning(mesh, {.profile = {{0.46f, -1.1f}, {0.52f, -0.58f}, {0, -0.4f}},
                       .colours = {slush_suit},
                       .sides = 6});
    mesh.face({{-0.2f, -0.52f, 0.47f}, {0, -0.95f, 0.53f}, {0.2f, -0.52f, 0.47f}}, palette::white);
    add_disc(mesh, {0, -0.72f, 0.54f}, {0.06f, 0.2f}, slush_green, 4);
    return mesh.build();
}

} // namespace oddjobs::art
