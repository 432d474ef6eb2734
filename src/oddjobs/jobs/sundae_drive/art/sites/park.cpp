#include "oddjobs/jobs/sundae_drive/art/sites/park.hpp"

#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

/// One of eight sides, facing +z, with the column at its +x end.
void add_bandstand_bay(Sketch& sketch, bool is_open, Colour accent) {
    constexpr float half = 1.42f;
    constexpr float z = 3.42f;
    MeshBuilder& mesh = sketch.solid;
    mesh.rod({{half, 1, z}, {half, 4.7f, z}, 0.17f, cream, Finish::inked, 4});
    for (const float side : both_sides) {
        const float x = half * side;
        add_sheet(mesh, {{x, 3.6f, z}, {x, 4.7f, z}, {0.15f * x, 4.7f, z}}, cream);
        add_bauble(sketch.lit, {0.85f * side, 4.42f, 4.1f}, 0.17f, window_light);
    }
    if (is_open) {
        return;
    }
    add_cord(mesh, {-half, 2, z}, {half, 2, z}, {0, 0.08f, 0}, accent);
    for (const float x : spread(3, 2 * half - 0.3f)) {
        add_cord(mesh, {x, 1, z}, {x, 1.92f, z}, {0.09f, 0, 0}, cream);
    }
}

/// A bass drum and a tuba, on a stage at y = 0.
void add_instruments(MeshBuilder& mesh) {
    {
        const auto on_edge = mesh.place({.at = {-0.9f, 0.75f, 0.6f}, .yaw = 15, .pitch = 90});
        add_gores(mesh, {.profile = {{0.8f, -0.35f}, {0.8f, 0.35f}}, .colour = hue::coral});
        for (const float side : both_sides) {
            const auto skin = mesh.place({.scale = {1, side, 1}});
            add_gores(mesh, {.profile = {{0.8f, 0.35f}, {0, 0.35f}}, .colour = cream});
        }
    }
    const auto leaning = mesh.place({.at = {1, 0, 0.8f}, .pitch = 15});
    add_gores(
        mesh,
        {.profile = {{0.42f, 0}, {0.2f, 1.1f}, {0.66f, 1.7f}}, .colour = hue::brass, .sides = 6});
    add_gores(mesh, {.profile = {{0.66f, 1.7f}, {0, 1.4f}}, .colour = hue::orange, .sides = 6});
}

/// A bowl of water whose rim is `height` up.
void add_fountain_bowl(Sketch& sketch, float radius, float height, Colour colour) {
    add_gores(sketch.solid, {.at = {0, height, 0},
                             .profile = {{0.25f, -0.45f * radius}, {radius, -0.16f}, {radius, 0}},
                             .colour = colour});
    add_gores(sketch.lit, {.profile = {{radius, height}, {0, height}}, .colour = hue::water});
}

/// Water that falls toward +z, between two (z, y) points.
void add_spout(MeshBuilder& lit, vec2 from, vec2 to) {
    const vec3 lip{0, from.y, from.x};
    const vec3 bend{0, glm::mix(from.y, to.y, 0.22f), glm::mix(from.x, to.x, 0.62f)};
    const vec3 foot{0, to.y, to.x};
    add_stick(lit, lip, bend, 0.09f, hue::spray);
    add_stick(lit, bend, foot, 0.1f, hue::spray);
    lit.patch(benday::circle_points({0, to.x}, 0.26f, 5), to.y + 2 * coat, hue::spray);
}

void add_bed_tulip(MeshBuilder& mesh, vec3 foot, float height, Colour colour) {
    const auto planted = mesh.place({.at = foot});
    add_sheet(mesh, {{-0.09f, 0, 0}, {0.09f, 0, 0}, {0, height + 0.2f, 0}}, dusky(hue::leaf));
    mesh.lathe({.at = {0, height, 0},
                .profile = {{0, 0}, {0.22f, 0.14f}, {0, 0.5f}},
                .colour = colour,
                .finish = plain,
                .sides = 4});
}

void add_swing_seat(MeshBuilder& mesh, vec3 hook, float swung, Colour colour) {
    constexpr float drop = 2.45f;
    const auto hung = mesh.place({.at = hook, .pitch = swung});
    mesh.box({.at = {0, -drop, 0}, .size = {1.1f, 0.14f, 0.5f}, .colour = colour});
    for (const float side : both_sides) {
        add_stick(mesh, {0.45f * side, -drop, 0}, {0.45f * side, 0, 0}, 0.045f, cream);
    }
}

} // namespace

void add_park_tree(Sketch& sketch, const Style& style, Random& random) {
    const Foliage leaves = random.pick(style.leaves);
    const float yaw = random.uniform(0, 360);
    const float reach = random.uniform(1.4f, 1.9f);
    const auto turned = sketch.place({.yaw = yaw});
    MeshBuilder& mesh = sketch.solid;
    mesh.lathe(
        {.profile = {{0.7f, buried}, {0.38f, 0.9f}, {0.28f, 5}}, .colour = hue::trunk, .sides = 5});
    mesh.ball(
        {.at = {0, 6.3f, -0.2f}, .radii = {2.2f, 1.7f, 2.2f}, .colour = leaves.bright, .sides = 8});
    mesh.ball({.at = {0, 5.1f, 1.6f}, .radii = vec3{1.25f}, .colour = leaves.deep, .sides = 6});
    for (const float side : both_sides) {
        const vec3 clump{reach * side, 5.55f + 0.2f * side, -0.6f};
        const Colour colour = mix(leaves.deep, leaves.bright, random.uniform(0, 0.6f));
        add_stick(mesh, {0, 2.9f + 0.3f * side, 0}, clump, 0.2f, hue::trunk);
        mesh.ball({.at = clump, .radii = {1.7f, 1.25f, 1.7f}, .colour = colour, .sides = 7});
        add_lantern(sketch, clump + vec3{0.5f * side, -1.72f, 0.3f}, 0.65f, style.ironwork);
    }
}

void add_bandstand(Sketch& sketch, const Style& style, Random& random) {
    const Colour accent = random.pick(style.accents);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, vec2{9}, 0.3f, hue::marble);
    add_block(mesh, {0, 0.3f, 3.9f}, {2.6f, 0.35f, 1}, cream);
    add_gores(mesh, {.profile = {{4.1f, 0.3f}, {4.1f, 1}}, .colour = lighter(accent, 0.3f)});
    for (int bay = 0; bay < 8; ++bay) {
        const auto turned = sketch.place({.yaw = 45.0f * bay});
        add_bandstand_bay(sketch, bay == 0, accent);
        if (bay % 2 == 1) {
            mesh.ball({{0, 0.7f, 5.2f}, vec3{0.8f}, style.leaves[0].deep, plain, 5});
        }
    }
    {
        const auto squared = mesh.place({.yaw = 22.5f});
        mesh.lathe({{}, {{4.7f, 4.6f}, {4.8f, 5}}, accent, Finish::inked, 8, false});
    }
    add_gores(mesh, {.profile = {{4.8f, 5}, {2.5f, 5.9f}, {1, 7.1f}, {0, 8.6f}},
                     .colour = accent,
                     .stripe = cream});
    add_bauble(sketch.lit, {0, 8.6f, 0}, 0.42f, hue::brass);
    add_pennant(mesh, {0, 8.8f, 0}, 1.5f, hue::coral);
    const auto on_stage = mesh.place({.at = {0, 1, 0}});
    const auto lamplit = mesh.glow_at_night(with_opacity(hue::brass, 0.6f));
    add_gores(mesh, {.profile = {{4.1f, 0}, {0, 0}}, .colour = hue::timber});
    add_instruments(mesh);
}

void add_fountain(Sketch& sketch, const Style& style, Random& random) {
    constexpr float level = 0.7f;
    const Colour glaze = lighter(random.pick(style.accents), 0.4f);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, vec2{6}, 0.25f, hue::marble);
    add_gores(mesh, {.profile = {{3, 0.25f}, {3.2f, 0.9f}}, .colour = glaze});
    add_gores(mesh, {.profile = {{3.2f, 0.9f}, {2.75f, 0.9f}, {2.7f, level}}, .colour = cream});
    add_gores(sketch.lit, {.profile = {{2.7f, level}, {0, level}}, .colour = hue::water});
    mesh.lathe({.profile = {{0.7f, level}, {0.3f, 1.5f}, {0.22f, 4}}, .colour = cream, .sides = 5});
    add_fountain_bowl(sketch, 1.7f, 2.4f, glaze);
    add_fountain_bowl(sketch, 0.95f, 3.8f, glaze);
    mesh.ball({.at = {0, 4.2f, 0}, .radii = vec3{0.58f}, .colour = hue::strawberry, .sides = 7});
    add_bauble(sketch.lit, {0, 4.9f, 0}, 0.22f, cherry);
    for (const float yaw : quarter_turns) {
        const auto turned = sketch.place({.yaw = yaw});
        add_spout(sketch.lit, {1.55f, 2.4f}, {2.2f, level});
        const auto between = sketch.place({.yaw = 45});
        add_spout(sketch.lit, {0.85f, 3.8f}, {1.28f, 2.4f});
        add_lantern(sketch, {0, 0.25f, 3.55f}, 0.9f, style.ironwork);
    }
}

void add_flower_bed(Sketch& sketch, const Style& style, Random& random) {
    constexpr float top = 0.62f;
    int index = random.below(6);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, {4, 2}, 0.35f, cream);
    mesh.box({{0, 0.35f, 0}, {3.75f, top - 0.35f, 1.75f}, hue::leaf, plain, {0.95f, 0.88f}});
    add_lantern(sketch, {0, top, 0}, 0.9f, style.ironwork);
    for (const float x : {-1.45f, -0.75f, 0.75f, 1.45f}) {
        add_bed_tulip(mesh, {x, top, 0}, random.uniform(0.3f, 0.55f), rainbow_at(index++ % 3));
    }
    for (const float side : both_sides) {
        const Colour petal = side < 0 ? hue::violet : hue::strawberry;
        for (const float x : spread(5, 3.5f)) {
            const float yaw = random.uniform(0, 360);
            const auto leaning =
                mesh.place({.at = {x, top + 0.14f, 0.55f * side}, .pitch = 22 * side});
            const auto turned = mesh.place({.yaw = yaw});
            mesh.patch(benday::circle_points({}, 0.32f, 6), 0, index++ % 2 == 0 ? petal : cream);
            mesh.patch(benday::circle_points({}, 0.13f, 4), coat, hue::lemon);
        }
    }
}

void add_picnic_table(Sketch& sketch, const Style& style, Random& random) {
    constexpr float top = 1;
    const Colour check = random.pick(style.accents);
    MeshBuilder& mesh = sketch.solid;
    mesh.box({.at = {0, top - 0.14f, 0}, .size = {2.4f, 0.14f, 1.05f}, .colour = cream});
    for (int square = 0; square < 15; square += 2) {
        const int row = square / 5;
        const vec2 corner{-1.2f + 0.48f * (square % 5), -0.525f + 0.35f * row};
        mesh.patch(benday::rectangle_points(corner, corner + vec2{0.48f, 0.35f}), top + coat,
                   check);
    }
    for (const float side : both_sides) {
        add_block(mesh, {0, 0.42f, 0.8f * side}, {2.4f, 0.12f, 0.4f}, hue::timber);
        const float x = 0.9f * side;
        add_cord(mesh, {x, 0.36f, -0.95f}, {x, 0.36f, 0.95f}, {0, 0.07f, 0}, hue::trunk);
        for (const float end : both_sides) {
            add_stick(mesh, {x, buried, 0.9f * end}, {x, 0.88f, 0.25f * end}, 0.1f, hue::trunk);
        }
    }
    add_lantern(sketch, {0.55f, top, 0}, 0.6f, style.ironwork);
    add_block(mesh, {-0.55f, top, 0}, {0.6f, 0.32f, 0.4f}, wafer);
    for (const float x : {-0.85f, -0.25f}) {
        add_cord(mesh, {x, top + 0.32f, 0}, {-0.55f, top + 0.58f, 0}, {0, 0.04f, 0}, hue::trunk);
    }
}

void add_swings(Sketch& sketch, const Style& style, Random& random) {
    constexpr float top = 3.2f;
    const Colour paint = random.pick(style.accents);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, {5, 2.5f}, 0.1f, lighter(wafer, 0.5f));
    mesh.rod({{-2.2f, top, 0}, {2.2f, top, 0}, 0.14f, hue::lemon, Finish::inked, 5});
    for (const float side : both_sides) {
        const vec3 apex{2.2f * side, top, 0};
        for (const float end : both_sides) {
            mesh.rod({{2.35f * side, 0, 1.1f * end}, apex, 0.14f, paint, Finish::inked, 4});
        }
        add_stick(mesh, {2.3f * side, 1.2f, -0.7f}, {2.3f * side, 1.2f, 0.7f}, 0.08f, cream);
        sketch.lit.ball({apex + vec3{0, 0.2f, 0}, vec3{0.32f}, window_light, plain, 6});
        const float swung = random.uniform(5, 20) * side;
        add_swing_seat(mesh, {side, top, 0}, swung, side < 0 ? hue::coral : hue::blue);
    }
    add_swag(sketch, {{-1.9f, top, 0.16f}, {1.9f, top, 0.16f}, 0, 8});
}

} // namespace oddjobs::art::city
