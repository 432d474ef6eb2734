#include "oddjobs/jobs/bin_day/art/lorry_fittings.hpp"

#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

constexpr vec3 chute_mouth{1.7f, 2.4f, -1};

MeshRef make_hopper_heap() {
    MeshBuilder mesh;
    mesh.box({.size = {2.1f, 0.7f, 1.25f}, .colour = material::muck, .top_scale = vec2{0.85f}});
    add_bag(mesh, {-0.62f, 0.4f, -0.2f}, 0.46f, material::bin_bag);
    add_bag(mesh, {0.05f, 0.62f, 0.1f}, 0.48f, material::cabbage);
    add_bag(mesh, {0.15f, 0.35f, -0.42f}, 0.34f, material::pink);
    add_carton(mesh, {.at = {0.62f, 0.6f, -0.1f}, .yaw = 25, .roll = -14, .scale = vec3{0.62f}},
               material::cardboard);
    add_wine_bottle(mesh, {.at = {-0.55f, 0.7f, 0.35f}, .roll = 24, .scale = vec3{0.9f}},
                    palette::water);
    add_fish_bone(mesh, {.at = {-0.25f, 0.8f, -0.4f}, .pitch = -20, .roll = 12});
    return mesh.build();
}

MeshRef make_crusher_plate() {
    constexpr float length = 1.45f;
    constexpr float thickness = 0.18f;
    MeshBuilder mesh;
    mesh.box({.at = {0, -thickness / 2, -length / 2},
              .size = {2.2f, thickness, length},
              .colour = material::steel});
    mesh.rod(
        {.from = {-1.2f, 0, 0}, .to = {1.2f, 0, 0}, .radius = 0.15f, .colour = material::rubber});
    for (const float x : spread(5, 2.2f)) {
        const auto gum = mesh.place({.at = {x, 0, 0.12f - length}, .pitch = 205});
        mesh.lathe({.profile = {{0.2f, 0}, {0, 0.5f}},
                    .colour = palette::white,
                    .sides = 4,
                    .smooth = false});
    }
    for (const float side : both_sides) {
        const auto face =
            mesh.place({.at = {0, (thickness / 2 + coat) * side, -1.1f}, .pitch = -90 * side});
        add_warning_band(mesh, {.size = {2.1f, 0.5f}});
    }
    return mesh.build();
}

MeshRef make_crusher_handle() {
    constexpr float grip = 1.05f;
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{0.2f}, .colour = material::rubber, .sides = 6});
    mesh.rod({.to = {0, grip, 0}, .radius = 0.09f, .colour = material::steel});
    mesh.rod({.from = {-0.4f, grip, 0},
              .to = {0.4f, grip, 0},
              .radius = 0.15f,
              .colour = palette::yellow});
    for (const float x : {-0.42f, 0.42f}) {
        mesh.ball(
            {.at = {x, grip, 0}, .radii = vec3{0.18f}, .colour = material::bright_red, .sides = 6});
    }
    return mesh.build();
}

/// The mast carries a sign above the lorry's roof, where it shows from either side.
void add_chute(MeshBuilder& mesh, Colour colour, Colour lip) {
    const auto mouth = mesh.place({.at = chute_mouth});
    mesh.rod({.from = {0, -0.65f, 0}, .to = {-0.65f, -0.8f, 0}, .radius = 0.26f, .colour = colour});
    mesh.lathe({.profile = {{0.26f, -0.85f}, {0.3f, -0.55f}, {0.6f, -0.1f}}, .colour = colour});
    mesh.lathe({.profile = {{0.68f, -0.14f}, {0.68f, 0}}, .colour = lip});
    mesh.patch(benday::circle_points({}, 0.5f, 10), coat, material::throat);
    mesh.rod({.from = {-0.55f, 0, 0},
              .to = {-0.55f, 1, 0},
              .radius = 0.06f,
              .colour = material::rubber,
              .sides = 4});
}

MeshRef make_glass_chute() {
    MeshBuilder mesh;
    add_chute(mesh, rgb(0x0fc45f), palette::mint);
    add_wine_bottle(
        mesh, {.at = chute_mouth + vec3{-0.55f, 0.8f, 0}, .roll = -12, .scale = {1.7f, 1.4f, 1.7f}},
        palette::mint);
    return mesh.build();
}

MeshRef make_paper_chute() {
    MeshBuilder mesh;
    const auto right = mesh.place({.scale = {-1, 1, 1}});
    add_chute(mesh, material::iron, palette::white);
    add_front_page(
        mesh,
        {.at = chute_mouth + vec3{-0.55f, 1.05f, 0}, .yaw = 90, .pitch = 15, .scale = vec3{1.25f}});
    return mesh.build();
}

} // namespace

LorryFittings make_lorry_fittings() {
    return {.heap = make_hopper_heap(),
            .crusher_plate = make_crusher_plate(),
            .crusher_handle = make_crusher_handle(),
            .glass_chute = make_glass_chute(),
            .paper_chute = make_paper_chute()};
}

} // namespace oddjobs::art
