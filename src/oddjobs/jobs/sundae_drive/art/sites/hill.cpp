#include "oddjobs/jobs/sundae_drive/art/sites/hill.hpp"

#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour night_blue = rgb(0x827ce0);

/// A star of four points that faces +z.
void add_twinkle(MeshBuilder& lit, vec3 centre, float radius) {
    add_disc(lit, centre, {radius, 0.3f * radius}, hue::lemon, 4);
    add_disc(lit, centre, {0.3f * radius, radius}, hue::lemon, 4);
}

/// Up the y axis, with its lens at the top.
void add_spyglass(Sketch& sketch, float length, int sides, Colour colour) {
    const auto sized = sketch.place({.scale = vec3{length}});
    add_gores(sketch.solid, {.profile = {{0, -0.5f}, {0.08f, -0.5f}, {0.08f, -0.25f}},
                             .colour = hue::brass,
                             .sides = sides});
    sketch.solid.lathe(
        {.profile = {{0.13f, -0.28f}, {0.18f, 0.35f}}, .colour = colour, .sides = sides});
    add_gores(sketch.solid, {.profile = {{0.2f, 0.32f}, {0.22f, 0.5f}, {0.17f, 0.5f}},
                             .colour = hue::brass,
                             .sides = sides});
    add_gores(sketch.lit,
              {.profile = {{0.17f, 0.5f}, {0, 0.53f}}, .colour = hue::water, .sides = sides});
}

/// It stands at y = 0, and its slit opens toward +z.
void add_star_dome(Sketch& sketch, Colour colour) {
    constexpr int rings = 4;
    constexpr float radius = 4.1f;
    const auto on_dome = [](int ring, float distance) {
        const float turns = 0.25f * ring / rings;
        return distance * vec2{ring == rings ? 0 : wave(turns + 0.25f), wave(turns)};
    };
    Gores shell{.colour = colour, .stripe = lighter(colour, 0.25f), .sides = 12};
    for (int ring = 0; ring <= rings; ++ring) {
        shell.profile.push_back(on_dome(ring, radius));
    }
    add_gores(sketch.solid, shell);
    for (int ring = 0; ring < rings; ++ring) {
        const vec2 low = on_dome(ring, radius + 0.05f);
        const vec2 high = on_dome(ring + 1, radius + 0.05f);
        sketch.lit.face({{-0.8f, low.y, low.x},
                         {0.8f, low.y, low.x},
                         {0.8f, high.y, high.x},
                         {-0.8f, high.y, high.x}},
                        twilight);
        for (const float x : {-0.85f, 0.85f}) {
            add_stick(sketch.solid, {x, low.y, low.x}, {x, high.y, high.x}, 0.2f, cream);
        }
    }
    const auto aimed = sketch.place({.at = {0, 3.1f, 3.3f}, .pitch = 50});
    add_spyglass(sketch, 4.6f, 8, cream);
}

} // namespace

void add_pine(Sketch& sketch, const Style& style, Random& random) {
    constexpr Foliage needles{rgb(0x2f9c96), rgb(0x86e0b5)};
    const float yaw = random.uniform(0, 360);
    const float girth = random.uniform(0.9f, 1.1f);
    const float tinge = random.uniform(0, 0.25f);
    MeshBuilder& mesh = sketch.solid;
    mesh.lathe({.profile = {{0.65f, buried}, {0.36f, 0.7f}, {0.28f, 3.8f}},
                .colour = hue::trunk,
                .sides = 5});
    for (int tier = 0; tier < 4; ++tier) {
        const Colour green = mix(needles.deep, needles.bright, tier / 3.0f);
        const auto turned =
            mesh.place({.at = {0, 3.75f + 1.1f * tier, 0}, .yaw = yaw + 70 * tier, .roll = 3});
        mesh.lathe(
            {.profile = {{0, -0.5f}, {girth * (2.4f - 0.45f * tier), 0}, {0, 2.4f - 0.15f * tier}},
             .colour = mix(green, style.leaves[0].deep, tinge),
             .sides = 8,
             .smooth = false});
    }
}

void add_boulder(Sketch& sketch, const Style& /*style*/, Random& random) {
    const float height = random.uniform(1.9f, 2.5f);
    const auto turned = sketch.place({.yaw = random.pick(quarter_turns)});
    add_crag(sketch.solid, {-0.15f, 0, -0.15f}, {2.5f, height, 2.5f}, 6, random);
    add_crag(sketch.solid, {0.75f, 0, 0.75f}, {1.4f, 1.1f, 1.4f}, 5, random);
    for (const float x : {-1.15f, -0.7f}) {
        add_gores(sketch.solid, {.at = {x, 0, 1.15f},
                                 .profile = {{0.36f, buried}, {0, 0.2f - 0.5f * x}},
                                 .colour = hue::leaf,
                                 .sides = 4});
    }
}

void add_telescope(Sketch& sketch, const Style& style, Random& random) {
    const Colour paint = lighter(random.pick(style.accents), 0.25f);
    const float yaw = random.uniform(-25, 25);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, vec2{1}, 0.18f, hue::marble);
    mesh.lathe({.profile = {{0.28f, 0.18f}, {0.1f, 0.6f}, {0.1f, 1.7f}},
                .colour = style.ironwork,
                .sides = 5});
    add_block(mesh, {0, 0.85f, 0}, {0.42f, 0.55f, 0.36f}, paint);
    for (const float side : both_sides) {
        const auto face = sketch.place({.scale = {1, 1, side}});
        add_disc(sketch.lit, {0, 1.15f, 0.18f + coat}, vec2{0.15f}, hue::lemon, 6);
        sketch.lit.panel({0, 1.15f, 0.18f + 2 * coat}, {0.04f, 0.18f}, twilight);
    }
    const auto aimed = sketch.place({.at = {0, 1.8f, 0}, .yaw = yaw, .pitch = 72});
    add_spyglass(sketch, 1.15f, 6, paint);
}

void add_observatory(Sketch& sketch, const Style& style, Random& random) {
    constexpr float half = 4.7f;
    const Colour wall = lighter(random.pick(style.walls), 0.3f);
    const float yaw = 35 * random.pick(both_sides);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, vec2{10}, 0.5f, hue::granite);
    mesh.box({.at = {0, 0.5f, 0}, .size = {2 * half, 3.5f, 2 * half}, .colour = wall});
    add_block(mesh, {0, 4, 0}, {10, 0.35f, 10}, cream);
    for (const float turn : quarter_turns) {
        const auto side = sketch.place({.yaw = turn});
        add_lantern(sketch, {4.5f, 4.35f, 4.5f}, 1.1f, night_blue);
        for (const float x : {-3.0f, 3.0f}) {
            add_arched_window(sketch, {x, 1.4f, half}, {1.2f, 2}, cream);
        }
        if (turn != 0) {
            add_twinkle(sketch.lit, {0, 2.3f, half + 2 * coat}, 0.9f);
        }
    }
    add_archway(mesh, {0, 0.5f, half + 2 * coat}, {2.5f, 3.2f}, cream);
    add_archway(mesh, {0, 0.5f, half + 4 * coat}, {2, 2.95f}, night_blue);
    add_twinkle(sketch.lit, {0, 2.3f, half + 6 * coat}, 0.65f);

    const auto turned = sketch.place({.at = {0, 4.35f, 0}, .yaw = yaw});
    mesh.lathe({{}, {{4.1f, 0}, {4.1f, 1.8f}}, night_blue, Finish::inked, 12});
    for (int star = 0; star < 6; ++star) {
        const auto round = sketch.lit.place({.yaw = 15 + 60.0f * star});
        add_twinkle(sketch.lit, {0, 0.85f, 4}, 0.62f);
    }
    add_gores(mesh,
              {.profile = {{4.1f, 1.7f}, {4.45f, 1.9f}, {4, 2.15f}}, .colour = cream, .sides = 12});
    const auto on_drum = sketch.place({.at = {0, 2.05f, 0}});
    add_star_dome(sketch, mix(hue::mint, hue::blue, 0.25f));
}

} // namespace oddjobs::art::city
