#include "oddjobs/jobs/bin_day/art/spills.hpp"

namespace oddjobs::art {
namespace {

/// A flat shape with a wavy edge.
struct Splat {
    float radius = 1;
    int lobes = 5;
    float lobe_depth = 0.1f; ///< As a share of the radius.
    int corners = 40;
};

/// The height of each coat of a spill, counted from the ground.
constexpr float spill_layer(int layer) {
    return coat * (layer + 1);
}

void add_splat(MeshBuilder& mesh, const Splat& splat, int layer, Colour colour) {
    const auto edge = [&](int corner) {
        const float turn = static_cast<float>(corner) / splat.corners;
        const float dent = 0.5f + 0.35f * wave(turn * splat.lobes) + 0.15f * wave(2 * turn + 0.2f);
        return vec2{wave(turn + 0.25f), wave(turn)} * splat.radius * (1 - splat.lobe_depth * dent);
    };
    for (int corner = 0; corner < splat.corners; ++corner) {
        mesh.patch({{0, 0}, edge(corner), edge(corner + 1)}, spill_layer(layer), colour);
    }
}

/// A splat with a rim of another colour. It takes the lowest two layers.
void add_rimmed_splat(MeshBuilder& mesh, Splat splat, Colour rim, Colour middle) {
    add_splat(mesh, splat, 0, rim);
    splat.radius *= 0.93f;
    add_splat(mesh, splat, 1, middle);
}

void add_spot(MeshBuilder& mesh, vec2 at, float radius, int layer, Colour colour) {
    mesh.patch(benday::circle_points(at, radius, 10), spill_layer(layer), colour);
}

void add_shine(MeshBuilder& mesh, Colour colour) {
    add_stripe(mesh, {-0.55f, 0.05f}, {-0.05f, -0.5f}, 0.13f, spill_layer(3), colour);
    add_stripe(mesh, {-0.38f, 0.18f}, {0.02f, -0.26f}, 0.05f, spill_layer(3), colour);
    add_stripe(mesh, {0.25f, 0.48f}, {0.52f, 0.18f}, 0.07f, spill_layer(3), colour);
}

void add_banana_skin(MeshBuilder& mesh, vec2 at) {
    for (const float yaw : {10.0f, 100.0f, 170.0f, 265.0f}) {
        const auto turned = mesh.place({.at = {at.x, 0, at.y}, .yaw = yaw});
        mesh.patch({{0, 0}, {0.1f, 0.18f}, {0.04f, 0.42f}, {-0.08f, 0.2f}}, spill_layer(3),
                   palette::yellow);
    }
    add_spot(mesh, at, 0.06f, 4, material::bark);
}

} // namespace

MeshRef make_puddle() {
    MeshBuilder mesh;
    add_rimmed_splat(mesh, {.lobe_depth = 0.2f}, material::glint, rgb(0x3fb4ff));
    add_splat(mesh, {.radius = 0.62f, .lobes = 3, .lobe_depth = 0.2f}, 2, rgb(0x6fd0ff));
    add_shine(mesh, palette::white);
    return mesh.build();
}

MeshRef make_slops() {
    constexpr Colour slime = rgb(0x9bd630);
    MeshBuilder mesh;
    add_rimmed_splat(mesh, {.lobes = 7, .lobe_depth = 0.34f, .corners = 56}, darker(slime, 0.5f),
                     slime);
    for (const vec2 at : {vec2{0.4f, -0.3f}, vec2{-0.1f, 0.5f}, vec2{-0.5f, 0.22f}}) {
        add_spot(mesh, at, 0.13f, 2, lighter(slime, 0.55f));
    }
    add_banana_skin(mesh, {-0.15f, -0.18f});
    add_spot(mesh, {0.38f, 0.28f}, 0.17f, 3, palette::white);
    add_spot(mesh, {0.4f, 0.27f}, 0.08f, 4, palette::orange);
    return mesh.build();
}

MeshRef make_ice_patch() {
    constexpr Colour frost = rgb(0xe4fbff);
    MeshBuilder mesh;
    add_rimmed_splat(mesh, {.lobes = 4, .lobe_depth = 0.14f, .corners = 11}, frost, rgb(0x7fc4ee));
    add_splat(mesh, {.radius = 0.76f, .lobes = 3, .corners = 7}, 2, rgb(0x5c9fe0));
    add_shine(mesh, frost);
    for (const vec2 tip : {vec2{0.78f, -0.2f}, vec2{0.42f, -0.68f}, vec2{0.2f, 0.08f}}) {
        add_stripe(mesh, {0.42f, -0.24f}, tip, 0.02f, spill_layer(3), frost);
    }
    return mesh.build();
}

MeshRef make_mud_patch() {
    constexpr Colour mire = rgb(0x6f4128);
    MeshBuilder mesh;
    add_rimmed_splat(mesh, {.lobes = 6, .lobe_depth = 0.16f, .corners = 48}, darker(mire, 0.45f),
                     mire);
    add_splat(mesh, {.radius = 0.66f, .lobes = 4, .lobe_depth = 0.3f}, 2, darker(mire, 0.2f));
    Random random("art", "mud");
    for (const vec2 at : benday::circle_points({}, 1, 7)) {
        const vec2 bubble = at * random.uniform(0.25f, 0.72f);
        const float radius = random.uniform(0.05f, 0.1f);
        add_spot(mesh, bubble, radius, 3, rgb(0x9a6440));
        add_spot(mesh, bubble - 0.3f * radius, 0.35f * radius, 4, material::sand);
    }
    return mesh.build();
}

} // namespace oddjobs::art
