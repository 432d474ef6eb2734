#include "oddjobs/jobs/sundae_drive/art/sites/market.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

constexpr std::array fruit_colours{hue::coral, hue::orange, hue::lemon, rgb(0x9fe070), hue::violet};

/// A low dome, as fruit looks in a heap.
void add_fruit(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    add_gores(mesh, {at, {{radius, 0}, {0, 0.7f * radius}}, colour, lighter(colour, 0.15f), 6});
}

// Each of these fills a tray 1.1 m square, about the origin and facing up.

void add_fruit_tray(MeshBuilder& mesh, Random& random) {
    const Colour colour = random.pick(fruit_colours);
    for (const float x : spread(2, 1.04f)) {
        for (const float z : spread(2, 1.04f)) {
            add_fruit(mesh, {x, 0, z}, 0.27f, colour);
        }
    }
}

void add_fish_tray(MeshBuilder& mesh, Random& random) {
    const Colour scales = random.percent(50) ? hue::water : hue::strawberry;
    const auto lying = mesh.place({.pitch = -90});
    for (const float y : spread(3, 1.05f)) {
        add_disc(mesh, {-0.12f, y, coat}, {0.38f, 0.17f}, scales, 6);
        mesh.face({{0.18f, y, coat}, {0.5f, y - 0.16f, coat}, {0.5f, y + 0.16f, coat}}, scales);
        mesh.panel({-0.3f, y + 0.03f, 2 * coat}, vec2{0.08f}, twilight);
    }
}

void add_flower_tray(MeshBuilder& mesh, Random& random) {
    const Colour petal = lighter(random.pick(hue::rainbow), 0.2f);
    float height = 0.08f;
    for (const vec2 place : benday::circle_points({}, 0.31f, 4)) {
        mesh.patch(benday::circle_points(place, 0.25f, 6), height, petal);
        mesh.patch(benday::circle_points(place, 0.1f, 4), height + coat, cream);
        height += 0.03f;
    }
}

void add_cake_tray(MeshBuilder& mesh, Random& random) {
    constexpr std::array icings{hue::strawberry, hue::mint, cream};
    add_gores(mesh, {{}, {{0.48f, 0}, {0.48f, 0.25f}}, wafer, {}, 6});
    add_gores(mesh, {{}, {{0.48f, 0.25f}, {0, 0.32f}}, random.pick(icings), {}, 6});
    add_fruit(mesh, {0, 0.3f, 0}, 0.16f, cherry);
}

/// 0.72 m square. Its top slopes toward +z, and is `height` up at the middle.
void add_fruit_crate(MeshBuilder& mesh, vec2 place, float height, Colour fruit) {
    constexpr float half = 0.36f;
    constexpr float tilt = 0.14f;
    const auto stood = mesh.place({.at = raised(place)});
    const std::array rim{vec3{-half, height - tilt, half}, vec3{half, height - tilt, half},
                         vec3{half, height + tilt, -half}, vec3{-half, height + tilt, -half}};
    for (std::size_t corner = 0; corner < rim.size(); ++corner) {
        const vec3 left = rim.at(corner);
        const vec3 right = rim.at((corner + 1) % rim.size());
        mesh.face({raised(on_ground(left), buried), raised(on_ground(right), buried), right, left},
                  hue::timber);
    }
    mesh.face({rim.begin(), rim.end()}, hue::trunk);
    for (const float down : {0.16f, 0.34f}) {
        mesh.panel({0, height - tilt - down, half + coat}, {2 * half, 0.04f}, hue::trunk);
    }
    const auto heaped = mesh.place({.at = {0, height + 0.06f, 0}, .pitch = 21});
    for (const float x : spread(2, 0.7f)) {
        for (const float z : spread(2, 0.74f)) {
            mesh.patch(benday::circle_points({x, z}, 0.185f, 6), 0,
                       x * z > 0 ? fruit : lighter(fruit, 0.25f));
        }
    }
}

/// An arch with an awning and a barrow of wares, on a wall that faces +z.
void add_hall_booth(Sketch& sketch, Colour awning, Random& random) {
    MeshBuilder& mesh = sketch.solid;
    add_arched_window(sketch, {0, 0.9f, 0}, {2.6f, 3.6f}, cream);
    add_canopy(mesh, {{0, 3.2f, 0.1f}, {3.2f, 0.5f, 0.7f}, 5, awning});
    add_block(mesh, {0, 0.3f, 0.4f}, {2.8f, 0.7f, 0.8f}, hue::timber);
    const Colour fruit = random.pick(fruit_colours);
    for (const float x : spread(4, 2.6f)) {
        add_fruit(mesh, {x, 1, 0.45f}, 0.33f, fruit);
    }
}

/// A barrel roof along z, with a glazed fan at each end.
void add_hall_vault(Sketch& sketch, float radius, float depth, Colour roof) {
    constexpr int panes = 8;
    const auto rim = [](int pane, float reach, float z) {
        const float turns = 0.5f * pane / panes;
        return vec3{reach * wave(turns + 0.25f), 0.8f * reach * wave(turns), z};
    };
    MeshBuilder::Prism vault{.depth = depth, .colour = roof};
    for (int pane = 0; pane <= panes; ++pane) {
        vault.outline.emplace_back(rim(pane, radius, 0));
    }
    sketch.solid.prism(vault);
    for (const float side : both_sides) {
        const auto end = sketch.place({.at = {0, 0, side * depth / 2}, .scale = {1, 1, side}});
        for (int pane = 0; pane < panes; ++pane) {
            const float glass = radius - 0.8f;
            sketch.solid.face({{0, 0, 2 * coat},
                               rim(pane, glass + 0.3f, 2 * coat),
                               rim(pane + 1, glass + 0.3f, 2 * coat)},
                              cream);
            sketch.lit.face(
                {{0, 0, 4 * coat}, rim(pane, glass, 4 * coat), rim(pane + 1, glass, 4 * coat)},
                pane % 2 == 0 ? window_light : hue::brass);
        }
        add_clock(sketch, {0, 1.55f, 4 * coat}, 1.2f, roof);
    }
}

void add_churn(MeshBuilder& mesh, vec3 foot, Colour lid) {
    add_gores(mesh, {foot, {{0.42f, 0}, {0.42f, 0.8f}, {0.22f, 1.1f}}, hue::tin, {}, 6});
    add_gores(mesh, {foot, {{0.22f, 1.1f}, {0.33f, 1.3f}, {0, 1.36f}}, lid, {}, 6});
}

/// A cow's patch, about 1.1 m across, on a wall that faces +z.
void add_cow_patch(MeshBuilder& mesh, vec3 centre, float roll) {
    const auto turned = mesh.place({.at = centre, .roll = roll});
    add_disc(mesh, {-0.18f, 0.12f, 0}, {0.4f, 0.3f}, hue::trunk, 6);
    add_disc(mesh, {0.18f, -0.12f, 0}, {0.32f, 0.42f}, hue::trunk, 6);
}

} // namespace

void add_stall(Sketch& sketch, const Style& style, Random& random) {
    constexpr std::array trades{add_fruit_tray, add_fish_tray, add_flower_tray, add_cake_tray};
    constexpr float eaves = 3.2f;
    const Colour cloth = random.pick(style.accents);
    const auto add_tray = random.pick(trades);
    MeshBuilder& mesh = sketch.solid;
    add_profile(mesh, {.width = 3.9f,
                       .outline = {{-1.48f, buried},
                                   {1.48f, buried},
                                   {1.48f, 0.85f},
                                   {0.3f, 1.4f},
                                   {-1.48f, 0.9f}},
                       .colour = hue::timber});
    add_profile(mesh, {.width = 3.96f,
                       .outline = {{-1.38f, eaves}, {1.38f, eaves}, {0, eaves + 0.77f}},
                       .colour = cloth});
    for (const float side : both_sides) {
        const auto face = sketch.place({.scale = {1, 1, side}});
        mesh.panel({0, 0.42f, 1.48f + coat}, {3.9f, 0.6f}, cloth);
        mesh.panel({0, 0.42f, 1.48f + 2 * coat}, {3.9f, 0.14f}, cream);
        add_canopy(mesh, {{0, eaves + 0.8f, 0}, {4, 0.8f, 1.42f}, 7, cloth});
        for (const float x : {-1.85f, 1.85f}) {
            add_stick(mesh, {x, 0.8f, 1.3f}, {x, eaves, 1.3f}, 0.09f, cream);
        }
    }
    for (const float x : {-1.14f, 0.0f, 1.14f}) {
        add_bauble(sketch.lit, {x, eaves - 0.42f, 1.34f}, 0.17f, window_light);
        const auto tray = sketch.place({.at = {x * 1.08f, 1.15f, 0.9f}, .pitch = 24.6f});
        mesh.patch(benday::rectangle_points(vec2{-0.56f}, vec2{0.56f}), -coat / 2,
                   dusky(cloth, 0.55f));
        add_tray(sketch.lit, random);
    }
    add_lantern(sketch, {0, 1, -1}, 0.8f, cloth);
}

void add_crates(Sketch& sketch, const Style& /*style*/, Random& random) {
    auto fruits = fruit_colours;
    random.shuffle(fruits);
    add_fruit_crate(sketch.solid, {-0.38f, 0.38f}, 0.6f, fruits[0]);
    add_fruit_crate(sketch.solid, {0.38f, 0.38f}, 0.7f, fruits[1]);
    const auto wider = sketch.place({.at = {0, 0, -0.37f}, .scale = {1.6f, 1, 1.05f}});
    add_fruit_crate(sketch.solid, {}, 1.2f, fruits[2]);
}

void add_market_hall(Sketch& sketch, const Style& style, Random& random) {
    constexpr vec2 half{6.7f, 3.7f};
    constexpr float eaves = 5.2f;
    const Colour wall = random.pick(style.walls);
    const Colour roof = random.pick(style.roofs);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, {14, 9}, 0.3f, hue::marble);
    mesh.box({.size = raised(2.0f * half, eaves), .colour = wall});
    mesh.box({.at = {0, eaves, 0}, .size = raised(2.0f * half + 0.7f, 0.4f), .colour = cream});
    for (const float side : both_sides) {
        for (const float x : {-4.4f, 4.4f}) {
            const Colour awning = random.pick(style.accents);
            const auto bay = sketch.place({.at = {x, 0, half.y * side}, .yaw = 90 - 90 * side});
            add_hall_booth(sketch, awning, random);
            add_lantern(sketch, {x * side * 0.43f, eaves + 0.4f, -0.2f}, 1.2f, roof);
        }
        for (const float z : {-1.8f, 1.8f}) {
            const auto end = sketch.place({.at = {half.x * side, 0, z}, .yaw = 90 * side});
            add_arched_window(sketch, {0, 1.3f, 0}, {1.8f, 3}, cream);
        }
        const auto door = sketch.place({.at = {0, 0.3f, half.y * side}, .yaw = 90 - 90 * side});
        add_archway(mesh, {0, 0, 2 * coat}, {3.8f, 4.4f}, cream);
        add_archway(mesh, {0, 0, 4 * coat}, {3.2f, 4.1f}, roof);
        for (const float x : {-0.72f, 0.72f}) {
            add_archway(sketch.lit, {x, 1.2f, 6 * coat}, {1, 2}, window_light);
        }
        add_swag(sketch, {{-2.6f, 4.9f, 0.4f}, {2.6f, 4.9f, 0.4f}, 0.35f, 8});
    }
    const auto on_walls = sketch.place({.at = {0, eaves + 0.4f, 0}});
    add_hall_vault(sketch, 5.6f, 2 * half.y + 0.3f, roof);
    add_gores(sketch.lit,
              {.profile = {{0.9f, 4.2f}, {0.9f, 5.5f}}, .colour = window_light, .stripe = cream});
    mesh.lathe({.profile = {{1.4f, 5.5f}, {0.5f, 6.1f}, {0, 7}}, .colour = roof, .sides = 8});
    add_pennant(mesh, {0, 6.8f, 0}, 1.7f, hue::lemon);
}

void add_dairy_stall(Sketch& sketch, const Style& /*style*/, Random& random) {
    constexpr float front = 1;
    constexpr std::array scoops{hue::strawberry, cream, hue::mint};
    const float churn_side = random.pick(both_sides);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, {7, 4}, 0.15f, hue::marble);
    mesh.box({.at = {0, 0, -0.45f}, .size = {6.6f, 3.5f, 2.9f}, .colour = cream});
    mesh.box({{0, 3.5f, -0.45f}, {7, 1, 3.1f}, hue::blue, Finish::inked, {0.85f, 0.3f}});
    sketch.lit.panel({0, 2.1f, front + coat}, {3.8f, 1.8f}, window_light);
    add_canopy(mesh, {{0, 3.55f, 1.2f}, {4.6f, 0.4f, 0.8f}, 7, hue::coral});
    add_block(mesh, {0, 0.15f, 1.45f}, {4, 1, 0.9f}, hue::blue);
    mesh.panel({0, 0.7f, 1.9f + coat}, {4, 0.25f}, cream);
    for (std::size_t index = 0; index < scoops.size(); ++index) {
        sketch.lit.ball(
            {{1.2f * index - 1.2f, 1.3f, 1.45f}, vec3{0.45f}, scoops.at(index), plain, 5});
    }
    for (const float side : both_sides) {
        add_churn(mesh, {2.9f * side, 0.15f, 1.5f}, side == churn_side ? hue::coral : hue::blue);
        add_cow_patch(mesh, {2.65f * side, 2.3f + 0.3f * side, front + coat}, 50 * side);
        {
            const auto face = sketch.place({.at = {0, 6, -0.45f}, .scale = {1, 1, side}});
            add_cone_roundel(sketch, {0, 0, 0.15f + 2 * coat}, 1.6f);
        }
        const auto end = sketch.place({.at = {0, 0, -0.45f}, .yaw = 90 * side});
        add_cow_patch(mesh, {-0.5f, 2.4f, 3.3f + coat}, 0);
        add_cow_patch(mesh, {0.5f, 1.1f, 3.3f + coat}, 110);
    }
    sketch.lit.prism(
        {{0, 6, -0.45f}, benday::circle_points({}, 1.85f, 10), 0.3f, window_light, plain});
    const auto back = sketch.place({.yaw = 180});
    add_archway(mesh, {0, 0.15f, 1.9f + coat}, {1.4f, 2.6f}, hue::blue);
}

void add_festoon(Sketch& sketch, float span, const Style& style) {
    // It lifts a garland's lowest bulb to 8.5 m.
    constexpr float stretch = 1.15f;
    Style strung = style;
    strung.garland = GarlandForm::bulbs;
    strung.accents = {hue::coral, hue::lemon, hue::mint, hue::blue};
    for (const float side : both_sides) {
        const auto pole = sketch.place({.at = {side * span / 2, 0, 0}});
        add_footing(sketch.solid, vec2{0.36f}, 1, style.ironwork);
        add_bauble(sketch.lit, {0, 11, 0}, 0.3f, window_light);
    }
    const auto taller = sketch.place({.scale = {1, stretch, 1}});
    add_garland(sketch, span, strung);
}

} // namespace oddjobs::art::city
