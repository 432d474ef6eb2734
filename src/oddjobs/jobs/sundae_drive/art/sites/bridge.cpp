#include "oddjobs/jobs/sundae_drive/art/sites/bridge.hpp"

#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

constexpr float river_bed = -7;

/// The colour of a bridge's steel.
Colour girder_colour(const Style& style) {
    return lighter(style.accents[0], 0.12f);
}

/// One tower, about the origin.
void add_gate_tower(Sketch& sketch, const Style& style) {
    constexpr float half = 0.85f;
    const Colour steel = girder_colour(style);
    MeshBuilder& mesh = sketch.solid;
    mesh.box({{0, river_bed, 0}, {3.4f, 6.6f, 5}, hue::granite, plain, {0.65f, 0.6f}});
    add_footing(mesh, {2, 2.4f}, 1.6f, hue::marble);
    mesh.box({.at = {0, 1.6f, 0}, .size = {2 * half, 11.6f, 2 * half}, .colour = steel});
    for (const float y : {5.6f, 9.6f, 13.2f}) {
        mesh.box({{0, y, 0}, {2.05f, 0.35f, 2.05f}, cream, plain});
    }
    add_block(mesh, {0, 13.5f, 0}, {1.9f, 1.6f, 1.9f}, cream);
    mesh.box({{0, 15, 0}, {2.8f, 2, 2.8f}, style.roofs[0], Finish::inked, vec2{0.04f}});
    add_bauble(sketch.lit, {0, 17.05f, 0}, 0.32f, hue::brass);
    for (const float yaw : quarter_turns) {
        const auto wall = sketch.place({.yaw = yaw});
        add_archway(sketch.lit, {0, 13.7f, 0.95f + 2 * coat}, {0.9f, 1.15f}, window_light);
        for (const float y : {3.6f, 7.8f}) {
            mesh.panel({0, y, half + 2 * coat}, {0.8f, 2.8f}, dusky(steel, 0.25f));
        }
    }
}

/// The +x half of the beam between the towers.
void add_gate_beam(Sketch& sketch, float reach, const Style& style) {
    constexpr int bays = 4;
    constexpr float top = 12.9f;
    const Colour steel = girder_colour(style);
    const auto soffit = [&](int bay) {
        const float share = static_cast<float>(bay) / bays;
        return vec3{reach * share, 11.7f - 1.45f * share * share, 0};
    };
    MeshBuilder& mesh = sketch.solid;
    mesh.box({.at = {reach / 2, top, 0}, .size = {reach, 0.45f, 0.9f}, .colour = steel});
    for (int bay = 0; bay < bays; ++bay) {
        const vec3 inner = soffit(bay);
        const vec3 outer = soffit(bay + 1);
        const vec3 peak{(inner.x + outer.x) / 2, top, 0};
        add_stick(mesh, inner, outer + (outer - inner) * 0.04f, 0.3f, steel);
        add_cord(mesh, inner, peak, {0.16f, 0, 0}, cream);
        add_cord(mesh, outer, peak, {0.16f, 0, 0}, cream);
        add_bauble(sketch.lit, peak + vec3{0, 0.72f, 0}, 0.3f, window_light);
    }
}

} // namespace

void add_parapet(Sketch& sketch, float length, const Style& style) {
    const auto middle = sketch.place({.at = {length / 2, 0, 0}});
    MeshBuilder& mesh = sketch.solid;
    add_block(mesh, {0, -1, 0}, {length + 0.04f, 1.28f, 0.5f}, hue::marble);
    add_block(mesh, {0, 0.88f, 0}, {length + 0.04f, 0.18f, 0.36f}, girder_colour(style));
    add_block(mesh, {0, 0.28f, 0}, {0.5f, 0.82f, 0.48f}, cream);
    for (const float side : both_sides) {
        const auto face = sketch.place({.scale = {1, 1, side}});
        sketch.lit.panel({0, 0.72f, 0.24f + coat}, {0.3f, 0.36f}, hue::brass);
        for (const float share : {-0.4f, -0.2f, 0.2f, 0.4f}) {
            mesh.panel({share * length, 0.58f, 0.08f}, {0.3f, 0.6f}, cream);
        }
    }
}

void add_bridge_gate(Sketch& sketch, float span, const Style& style) {
    constexpr int stays = 4;
    constexpr float stay_reach = 16;
    for (const float side : both_sides) {
        {
            const auto face = sketch.place({.at = {0, 12.6f, 0}, .scale = {1, 1, side}});
            add_disc(sketch.solid, {0, 0, 0.47f}, vec2{1.5f}, cream, 10);
            add_cone_roundel(sketch, {0, 0, 0.52f}, 1.25f);
        }
        const auto mirrored = sketch.place({.scale = {side, 1, 1}});
        add_gate_beam(sketch, span / 2 - 0.7f, style);
        const auto at_edge = sketch.place({.at = {span / 2, 0, 0}});
        add_gate_tower(sketch, style);
        for (int stay = 1; stay <= stays; ++stay) {
            for (const float end : both_sides) {
                add_stick(sketch.lit, {0, 8.2f + 1.2f * stay, 0.7f * end},
                          {0, 0, end * stay_reach * stay / stays}, 0.13f, window_light);
            }
        }
    }
}

void add_bridge_pier(Sketch& sketch, float span, const Style& /*style*/) {
    constexpr float cap = -1.5f;
    MeshBuilder& mesh = sketch.solid;
    mesh.box({{0, cap, 0}, {span - 0.6f, 1.2f, 1.8f}, hue::marble, plain, {1.03f, 1.2f}});
    for (const float side : both_sides) {
        const vec3 foot{side * (span / 2 - 1.7f), river_bed, 0};
        mesh.box({foot, {3.2f, cap - river_bed, 2.4f}, hue::marble, plain, {0.7f, 0.65f}});
        add_block(mesh, foot, {3.6f, 3.2f, 2.9f}, hue::granite);
    }
}

void add_reeds(Sketch& sketch, const Style& /*style*/, Random& random) {
    constexpr Colour bulrush = rgb(0xb87563);
    constexpr int blades = 11;
    MeshBuilder& mesh = sketch.solid;
    for (int blade = 0; blade < blades; ++blade) {
        const float x = 2.2f * (blade / (blades - 1.0f) - 0.5f);
        const float z = random.uniform(-0.6f, 0.6f);
        const float yaw = random.uniform(-50, 50);
        const float height = random.uniform(1.3f, 2);
        const Colour green = mix(hue::leaf, hue::mint, random.uniform(0, 0.7f));
        const auto rooted = sketch.place({.at = {x, 0, z}, .roll = -9 * x});
        const auto turned = sketch.place({.yaw = yaw});
        add_sheet(mesh, {{-0.24f, buried, 0}, {0.24f, buried, 0}, {0, height, 0}}, green);
        if (blade % 2 == 1) {
            add_cord(mesh, {0, height - 0.1f, 0}, {0, height + 0.4f, 0}, {0.08f, 0, 0}, bulrush);
        }
    }
    add_bauble(sketch.lit, {random.uniform(-1, 1), 2.4f, 0.3f}, 0.1f, hue::lemon);
}

} // namespace oddjobs::art::city
