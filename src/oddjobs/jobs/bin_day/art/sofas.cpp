#include "oddjobs/jobs/bin_day/art/oddments.hpp"
#include "oddjobs/jobs/bin_day/art/special_bins.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour plush = rgb(0xf0388c);
constexpr Colour lordly_red = rgb(0xe8263c);

void add_sofa_legs(MeshBuilder& mesh, float height, Colour colour) {
    for (const float x : both_sides) {
        for (const float z : both_sides) {
            mesh.box({.at = {1.02f * x, 0, 0.32f * z},
                      .size = {0.14f, height, 0.14f},
                      .colour = colour,
                      .top_scale = vec2{1.4f}});
        }
    }
}

void add_loose_spring(MeshBuilder& mesh, vec3 foot) {
    constexpr int coils = 5;
    vec3 from = foot;
    for (int coil = 1; coil <= coils; ++coil) {
        const vec3 to = foot + vec3{coil % 2 == 0 ? 0.16f : -0.1f, 0.12f * coil, 0.02f * coil};
        mesh.rod({.from = from, .to = to, .radius = 0.04f, .colour = palette::white, .sides = 4});
        from = to;
    }
}

void add_couch(MeshBuilder& mesh) {
    const Colour cushion = lighter(plush, 0.25f);
    add_sofa_legs(mesh, 0.2f, material::oak);
    mesh.box({.at = {0, 0.18f, 0}, .size = {2.3f, 0.3f, 0.88f}, .colour = plush});
    mesh.box({.at = {0, 0.4f, -0.34f}, .size = {2.1f, 0.7f, 0.22f}, .colour = plush});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.box({.at = {0.45f, 0.48f, 0.1f},
                  .size = {0.86f, 0.2f, 0.7f},
                  .colour = cushion,
                  .top_scale = vec2{0.88f}});
        mesh.ball({.at = {0.46f, 0.98f, -0.25f}, .radii = {0.52f, 0.36f, 0.2f}, .colour = cushion});
        mesh.rod({.from = {0.99f, 0.68f, -0.44f},
                  .to = {0.99f, 0.68f, 0.45f},
                  .radius = 0.22f,
                  .colour = plush,
                  .sides = 8});
    }
    add_stripe(mesh, {-0.62f, 0.1f}, {-0.28f, 0.2f}, 0.3f, 0.68f + coat, palette::yellow);
    add_loose_spring(mesh, {0.45f, 0.66f, 0.16f});
}

void add_lords_bench(MeshBuilder& mesh) {
    add_sofa_legs(mesh, 0.36f, palette::yellow);
    mesh.box({.at = {0, 0.34f, 0}, .size = {2.4f, 0.16f, 0.9f}, .colour = material::oak});
    mesh.prism({.at = {0, 0.5f, -0.37f},
                .outline = {{-1.1f, 0}, {1.1f, 0}, {1.1f, 0.6f}, {0, 1}, {-1.1f, 0.6f}},
                .depth = 0.14f,
                .colour = lordly_red});
    for (const float yaw : {0.0f, 180.0f}) {
        const auto back = mesh.place({.at = {0, 1.05f, -0.37f}, .yaw = yaw});
        add_star_badge(mesh, {0, 0, 0.07f + coat}, 0.28f, palette::yellow);
    }
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.ball({.at = {0.52f, 0.6f, 0.08f}, .radii = {0.54f, 0.2f, 0.4f}, .colour = lordly_red});
        mesh.ball({.at = {0.52f, 0.79f, 0.08f},
                   .radii = vec3{0.07f},
                   .colour = palette::yellow,
                   .finish = Finish::plain,
                   .sides = 5});
        mesh.box(
            {.at = {1.11f, 0.5f, -0.36f}, .size = {0.16f, 0.75f, 0.16f}, .colour = material::oak});
        mesh.ball({.at = {1.11f, 1.32f, -0.36f},
                   .radii = vec3{0.15f},
                   .colour = palette::yellow,
                   .sides = 6});
        mesh.box(
            {.at = {1.11f, 0.5f, 0.05f}, .size = {0.16f, 0.36f, 0.75f}, .colour = palette::yellow});
    }
}

} // namespace

MeshRef make_sofa(bool is_old) {
    MeshBuilder mesh;
    if (is_old) {
        add_lords_bench(mesh);
    } else {
        add_couch(mesh);
    }
    return mesh.build();
}

} // namespace oddjobs::art
