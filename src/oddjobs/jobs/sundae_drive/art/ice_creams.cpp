#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour wafer = rgb(0xf5ae52);
constexpr Colour cherry = rgb(0xf0344a);

} // namespace

MeshRef make_ice_cream(Colour flavour) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0, -0.24f}, {0.18f, 0.26f}},
                .colour = wafer,
                .finish = Finish::plain,
                .sides = 6});
    mesh.ball({.at = {0, 0.38f, 0},
               .radii = vec3{0.23f},
               .colour = flavour,
               .finish = Finish::plain,
               .sides = 7});
    return mesh.build();
}

void add_giant_cone(MeshBuilder& mesh, Colour lower, Colour upper) {
    mesh.lathe({.profile = {{0.08f, 0}, {0.5f, 1.05f}}, .colour = wafer, .smooth = false});
    mesh.ball({.at = {0, 1.25f, 0}, .radii = {0.6f, 0.46f, 0.6f}, .colour = lower});
    mesh.ball({.at = {0.04f, 1.76f, 0}, .radii = {0.48f, 0.42f, 0.48f}, .colour = upper});
    mesh.ball({.at = {0.08f, 2.26f, 0}, .radii = vec3{0.16f}, .colour = cherry, .sides = 7});
}

MeshRef make_quaver() {
    MeshBuilder mesh;
    add_disc(mesh, {-0.16f, -0.32f, 0}, {0.24f, 0.19f}, palette::white);
    add_stroke(mesh, {0.03f, -0.32f}, {0.03f, 0.5f}, 0.1f, 0, palette::white);
    add_stroke(mesh, {0.03f, 0.43f}, {0.36f, 0.2f}, 0.17f, 0, palette::white);
    return mesh.build();
}

} // namespace oddjobs::art
