#include "oddjobs/art/face.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour lips = rgb(0x7d2438);

void add_eye(MeshBuilder& mesh, float side, Eyes eyes) {
    const auto socket = on_face(mesh, 23 * side, 2);
    if (eyes == Eyes::open) {
        add_disc(mesh, {}, {0.12f, 0.135f}, palette::white);
        add_disc(mesh, {-0.02f * side, 0, coat}, {0.082f, 0.115f}, palette::ink, 6);
        return;
    }
    for (const float slant : both_sides) {
        const auto stroke = mesh.place({.roll = 45 * slant});
        mesh.panel({}, {0.28f, 0.07f}, palette::ink);
    }
}

void add_mouth(MeshBuilder& mesh) {
    const auto chin = on_face(mesh, 0, -30);
    mesh.face({{-0.19f, 0.06f, 0}, {-0.09f, -0.08f, 0}, {0.09f, -0.08f, 0}, {0.19f, 0.06f, 0}},
              lips);
}

} // namespace

void add_face(MeshBuilder& mesh, Colour skin, Eyes eyes) {
    mesh.ball({.radii = vec3{head_radius}, .colour = skin});
    mesh.ball({.at = {0, -0.08f, head_radius},
               .radii = {0.09f, 0.075f, 0.1f},
               .colour = mix(skin, palette::red, 0.22f),
               .finish = Finish::plain,
               .sides = 5});
    for (const float side : both_sides) {
        add_eye(mesh, side, eyes);
    }
    add_mouth(mesh);
}

} // namespace oddjobs::art
