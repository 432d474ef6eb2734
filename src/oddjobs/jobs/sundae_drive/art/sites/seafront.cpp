#include "oddjobs/jobs/sundae_drive/art/sites/seafront.hpp"

#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour damp_sand = rgb(0xf2b272);

/// On a wall that faces +z.
void add_life_ring(MeshBuilder& mesh, vec3 centre, float radius) {
    const auto hung = mesh.place({.at = centre, .pitch = 90});
    add_gores(
        mesh,
        {.profile = {{radius, 0.04f}, {radius / 2, 0.1f}}, .colour = hue::coral, .stripe = cream});
}

void add_deckchair(MeshBuilder& mesh, Colour colour) {
    constexpr float half = 0.36f;
    bool is_pale = false;
    for (const float x : spread(3, 2 * half)) {
        const Colour cloth = is_pale ? cream : colour;
        add_cord(mesh, {x, 1.1f, -0.55f}, {x, 0.25f, 0.1f}, {half / 3, 0, 0}, cloth);
        add_cord(mesh, {x, 0.25f, 0.1f}, {x, 0.45f, 0.65f}, {half / 3, 0, 0}, cloth);
        is_pale = !is_pale;
    }
    for (const float side : both_sides) {
        const float x = half * side;
        add_stick(mesh, {x, -0.2f, 0.62f}, {x, 1.14f, -0.58f}, 0.055f, hue::timber);
        add_stick(mesh, {x, -0.2f, -0.7f}, {x, 0.47f, 0.68f}, 0.055f, hue::timber);
    }
}

void add_towel_and_ball(MeshBuilder& mesh, Colour colour) {
    add_footing(mesh, {0.8f, 1.55f}, 0.06f, colour);
    for (const float z : spread(3, 1.5f)) {
        add_stripe(mesh, {-0.4f, z}, {0.4f, z}, 0.18f, 0.06f + coat, cream);
    }
    const auto rolled = mesh.place({.at = {-0.72f, 0.26f, 0.45f}, .roll = 30});
    add_gores(mesh, {.profile = {{0, -0.3f}, {0.28f, -0.14f}, {0.28f, 0.14f}, {0, 0.3f}},
                     .colour = hue::lemon,
                     .stripe = hue::blue});
}

/// The +x half of a boat whose bow is toward +z.
void add_half_hull(Sketch& sketch, Colour colour) {
    constexpr std::array gunwale{vec3{0, 0.85f, -3.9f}, vec3{1.1f, 0.85f, -3.8f},
                                 vec3{1.5f, 0.85f, -0.8f}, vec3{1.15f, 1, 2}, vec3{0, 1.3f, 4.1f}};
    const auto below = [](vec3 point, float share) {
        return glm::mix(point, vec3{point.x * 0.6f, buried, point.z * 0.75f}, share);
    };
    MeshBuilder& mesh = sketch.solid;
    for (std::size_t index = 1; index < gunwale.size(); ++index) {
        const vec3 aft = gunwale.at(index - 1);
        const vec3 fore = gunwale.at(index);
        mesh.face({aft, fore, below(fore, 0.2f), below(aft, 0.2f)}, cream);
        mesh.face({below(aft, 0.2f), below(fore, 0.2f), below(fore, 1), below(aft, 1)}, colour);
        mesh.face({{0, 0.85f, 0}, fore, aft}, hue::timber);
    }
    const auto side_on = sketch.place({.at = {0.75f + coat, 1.25f, -0.9f}, .yaw = 90});
    for (const float x : spread(2, 1.8f)) {
        add_disc(sketch.lit, {x, 0, 0}, vec2{0.22f}, window_light, 6);
    }
}

/// The sails are sheeted out to +x, so that they show from ahead and astern too.
void add_rig(Sketch& sketch, Colour stripe) {
    constexpr vec3 tack{0, 2.1f, 0.7f};
    constexpr vec3 head{0, 9.3f, 0.7f};
    constexpr vec3 clew{1.4f, 2.1f, -3.6f};
    constexpr int cloths = 5;
    MeshBuilder& mesh = sketch.solid;
    add_stick(mesh, {0, 0.8f, tack.z}, {0, 9.8f, tack.z}, 0.11f, hue::trunk);
    add_stick(mesh, tack, clew, 0.1f, hue::trunk);
    const auto luff = [&](float up) {
        return glm::mix(tack, head, up);
    };
    const auto leech = [&](float up) {
        return glm::mix(clew, head, up) + vec3{0.4f, 0, -0.6f} * wave(up / 2);
    };
    for (int cloth = 0; cloth < cloths; ++cloth) {
        const float low = static_cast<float>(cloth) / cloths;
        const float high = (cloth + 1.0f) / cloths;
        add_sheet(mesh, {luff(low), leech(low), leech(high), luff(high)},
                  cloth % 2 == 0 ? cream : stripe);
    }
    add_sheet(mesh, {{0, 1.5f, 4}, {1.2f, 1.9f, 1}, {0, 8.4f, 0.85f}}, lighter(stripe, 0.55f));
    add_sheet(mesh, {{0, 9.3f, 0.7f}, {0.5f, 9.5f, -0.5f}, {0, 9.8f, 0.7f}}, hue::coral);
    add_bauble(sketch.lit, {0, 9.85f, tack.z}, 0.22f, window_light);
    add_lantern(sketch, {0, 0.85f, -3.5f}, 0.8f, twilight);
}

} // namespace

void add_beach_hut(Sketch& sketch, const Style& style, Random& random) {
    constexpr float half = 1.3f;
    const Colour paint = random.pick(hue::rainbow);
    const Colour roof = random.pick(style.roofs);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, vec2{3}, 0.25f, hue::timber);
    mesh.box({.at = {0, 0.25f, 0}, .size = {2 * half, 2.5f, 2 * half}, .colour = paint});
    add_pitched(mesh, {{0, 2.75f, 0}, {2 * half, 1.1f, 2 * half}, 0.2f, cream, roof});
    for (const float yaw : quarter_turns) {
        const auto wall = sketch.place({.yaw = yaw});
        for (const float x : spread(4, 2 * half)) {
            mesh.panel({x, 1.5f, half + coat}, {0.3f, 2.5f}, cream);
        }
    }
    add_archway(mesh, {0, 0.25f, half + 2 * coat}, {1.35f, 2.35f}, cream);
    add_archway(mesh, {0, 0.25f, half + 3 * coat}, {1.1f, 2.2f}, dusky(paint, 0.3f));
    add_disc(sketch.lit, {0, 1.8f, half + 4 * coat}, vec2{0.3f}, window_light);
    mesh.panel({0.36f, 1.15f, half + 4 * coat}, vec2{0.12f}, hue::brass);
    add_lantern(sketch, {0, 2.75f, half + 0.06f}, 0.6f, roof);
    const auto flank = sketch.place({.yaw = 90 * random.pick(both_sides)});
    add_life_ring(mesh, {0, 1.6f, half}, 0.55f);
}

void add_parasol(Sketch& sketch, const Style& /*style*/, Random& random) {
    const int colour = random.below(6);
    const bool has_chair = random.percent(60);
    MeshBuilder& mesh = sketch.solid;
    {
        const auto leaning = sketch.place({.at = {-0.35f, 0, -0.3f}, .pitch = 4, .roll = -7});
        add_stick(mesh, {0, buried, 0}, {0, 2.6f, 0}, 0.06f, cream);
        add_gores(mesh, {.profile = {{1.1f, 2.3f}, {0.72f, 2.72f}, {0, 2.92f}},
                         .colour = rainbow_at(colour),
                         .stripe = cream,
                         .sides = 10});
        mesh.lathe({.profile = {{1, 2.32f}, {0, 2.8f}}, .colour = cream, .sides = 8});
        add_bauble(sketch.lit, {0, 3, 0}, 0.14f, window_light);
    }
    const auto beside = mesh.place({.at = {0.35f, 0, 0}});
    if (has_chair) {
        add_deckchair(mesh, rainbow_at(colour + 4));
    } else {
        add_towel_and_ball(mesh, rainbow_at(colour + 4));
    }
}

void add_sandcastle(Sketch& sketch, const Style& /*style*/, Random& random) {
    const Colour toy = random.percent(50) ? hue::blue : hue::coral;
    const Colour dry = lighter(damp_sand, 0.2f);
    MeshBuilder& mesh = sketch.solid;
    mesh.box({.at = {0, buried, -0.1f}, .size = {1.1f, 0.9f, 1}, .colour = damp_sand});
    for (const vec2 corner :
         {vec2{-0.53f, 0.35f}, vec2{0.53f, 0.35f}, vec2{-0.53f, -0.55f}, vec2{0.53f, -0.55f}}) {
        add_gores(mesh, {.at = raised(corner),
                         .profile = {{0.36f, buried}, {0.22f, 0.72f}, {0, 1}},
                         .colour = dry,
                         .sides = 4});
    }
    add_gores(mesh, {.at = {0, 0.5f, -0.1f},
                     .profile = {{0.4f, 0}, {0.3f, 0.65f}, {0, 0.95f}},
                     .colour = damp_sand,
                     .sides = 6});
    add_archway(mesh, {0, 0, 0.4f + coat}, {0.34f, 0.42f}, hue::trunk);
    sketch.lit.panel({0, 0.88f, 0.22f}, {0.12f, 0.2f}, window_light);
    add_pennant(mesh, {0, 1.35f, -0.1f}, 0.7f, hue::coral);
    mesh.lathe({{0.5f, 0, 0.66f}, {{0.12f, -0.1f}, {0.18f, 0.3f}}, toy, plain, 5, false});
}

void add_lifeguard_tower(Sketch& sketch, const Style& style, Random& random) {
    constexpr float deck = 2.6f;
    const Colour roof = random.pick(style.roofs);
    MeshBuilder& mesh = sketch.solid;
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.rod({{1.35f, buried, 1.35f}, {1, deck, 1}, 0.15f, cream, Finish::inked, 4});
        if (yaw != 0) {
            add_stick(mesh, {-1.28f, 0.3f, 1.28f}, {1.05f, 2.3f, 1.05f}, 0.08f, cream);
        }
    }
    for (const float side : both_sides) {
        add_stick(mesh, {0.4f * side, buried, 1.45f}, {0.4f * side, deck, 1.3f}, 0.08f, hue::coral);
    }
    for (const float y : spread(4, deck - 0.3f)) {
        add_cord(mesh, {-0.4f, y + 1.3f, 1.38f}, {0.4f, y + 1.3f, 1.38f}, {0, 0.06f, 0},
                 hue::coral);
    }
    mesh.box({.at = {0, deck, 0}, .size = {3, 0.2f, 3}, .colour = hue::timber});
    const auto cabin = sketch.place({.at = {0, deck + 0.2f, -0.2f}});
    mesh.box({.size = {2.2f, 2.3f, 2.2f}, .colour = hue::blue});
    mesh.box({{0, 2.3f, 0.1f}, {3.2f, 0.8f, 3.3f}, roof, Finish::inked, vec2{0.1f}});
    for (const float yaw : quarter_turns) {
        const auto wall = sketch.place({.yaw = yaw});
        mesh.panel({0, 1.65f, 1.1f + coat}, {2.2f, 1.3f}, cream);
        mesh.panel({0, 1.62f, 1.1f + 2 * coat}, {1.7f, 0.9f}, hue::coral);
        for (const float x : spread(2, 1.6f)) {
            sketch.lit.panel({x, 1.62f, 1.1f + 3 * coat}, {0.7f, 0.7f}, window_light);
        }
        if (yaw != 0) {
            mesh.panel({0, 0.5f, 1.1f + coat}, {0.7f, 0.22f}, cream);
            mesh.panel({0, 0.5f, 1.1f + coat}, {0.22f, 0.7f}, cream);
        }
    }
    add_life_ring(mesh, {0, 0.55f, 1.1f}, 0.52f);
    add_pennant(mesh, {0, 3, 0.1f}, 1.6f, hue::coral);
    add_lantern(sketch, {1.2f, 0, 1.4f}, 0.8f, roof);
}

void add_sailing_boat(Sketch& sketch, const Style& style, Random& random) {
    const Colour hull = random.pick(style.roofs);
    const Colour stripe =
        random.pick(std::array{hue::coral, hue::blue, hue::strawberry, hue::violet});
    const auto heeled = sketch.place({.roll = -random.uniform(1, 5)});
    for (const float side : both_sides) {
        const auto mirrored = sketch.place({.scale = {side, 1, 1}});
        add_half_hull(sketch, hull);
    }
    add_block(sketch.solid, {0, 0.85f, -0.9f}, {1.5f, 0.8f, 2.4f}, cream);
    add_rig(sketch, stripe);
}

void add_harbour_light(Sketch& sketch, const Style& style, Random& random) {
    const Colour paint = random.percent(60) ? hue::coral : style.accents[0];
    const auto wall_at = [](float height) {
        return vec2{1.95f - 0.09f * height, height};
    };
    MeshBuilder& mesh = sketch.solid;
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        add_crag(mesh, {1.65f, 0, 1.65f}, {2.4f, random.uniform(1.2f, 2), 2.4f}, 6, random);
    }
    add_footing(mesh, vec2{4.6f}, 0.9f, hue::granite);
    add_block(mesh, {0, buried, 2.6f}, {1.3f, 0.85f, 0.8f}, hue::marble);
    for (int band = 0; band < 5; ++band) {
        add_gores(mesh, {.profile = {wall_at(0.9f + 1.5f * band), wall_at(2.4f + 1.5f * band)},
                         .colour = band % 2 == 0 ? paint : cream});
    }
    // A core within the bands casts the tower's shadow.
    mesh.lathe({.profile = {{1.65f, 0.9f}, {1.05f, 8.4f}}, .colour = cream, .sides = 5});
    add_gores(mesh, {.profile = {{1.2f, 8}, {1.9f, 8.7f}, {0, 8.7f}}, .colour = twilight});
    add_gores(mesh, {.profile = {{1.85f, 9.25f}, {1.85f, 9.4f}, {1.85f, 9.25f}}, .colour = cream});
    add_gores(
        sketch.lit,
        {.profile = {{1, 8.7f}, {1.1f, 10.5f}}, .colour = window_light, .stripe = hue::brass});
    add_gores(mesh, {.profile = {{0, 10.5f}, {1.55f, 10.5f}, {0, 11.7f}}, .colour = paint});
    add_bauble(sketch.lit, {0, 11.75f, 0}, 0.25f, hue::brass);
    for (const float yaw : quarter_turns) {
        const auto turned = sketch.place({.yaw = yaw});
        add_cord(mesh, {0, 8.7f, 1.7f}, {0, 9.25f, 1.7f}, {0.06f, 0, 0}, cream);
        const auto sloped = sketch.place({.at = {0, 0.9f, 1.76f}, .pitch = -4.75f});
        add_disc(sketch.lit, {0, 5.3f, 0}, vec2{0.36f}, hue::brass, 6);
        if (yaw == 0) {
            add_archway(mesh, {}, {1.05f, 2.1f}, twilight);
        }
    }
}

void add_rocks(Sketch& sketch, const Style& /*style*/, Random& random) {
    const float side = random.pick(both_sides);
    MeshBuilder& mesh = sketch.solid;
    add_crag(mesh, {-2.3f, 0, 0.1f * side}, {3.4f, random.uniform(1.3f, 1.8f), 3.6f}, 5, random);
    add_crag(mesh, {0, 0, -0.4f * side}, {3.6f, random.uniform(1.9f, 2.4f), 3}, 5, random);
    add_crag(mesh, {2.3f, 0, 0}, {3.4f, random.uniform(1.2f, 1.7f), 3.7f}, 5, random);
    add_crag(mesh, {0.2f, 0, side}, {2.6f, 1.1f, 2}, 4, random);
}

} // namespace oddjobs::art::city
