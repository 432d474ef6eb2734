#include "oddjobs/art/walls.hpp"

#include <cmath>

namespace oddjobs::art {
namespace {

constexpr float plinth_height = 0.45f;
constexpr vec2 window_size{1.15f, 1.25f};
constexpr float window_spacing = 2.5f;

/// Two windows in three are lit at night. That goes by their place, so that it draws no random
/// number.
Colour light_behind(vec3 centre) {
    const int scatter = static_cast<int>(std::lround(7 * centre.x + 11 * centre.y + 100));
    return scatter % 3 == 0 ? Colour{} : material::lit_window;
}

void add_glass(MeshBuilder& mesh, vec3 centre, vec2 size, Colour by_night) {
    const auto pane = mesh.place({.at = centre, .scale = {size, 1}});
    const auto lit = mesh.glow_at_night(by_night);
    mesh.panel({}, {1, 1}, palette::glass);
    const auto glinting = mesh.glow_at_night(by_night.alpha > 0 ? material::lamplight : Colour{});
    mesh.face(
        {{-0.42f, -0.5f, coat}, {-0.24f, -0.5f, coat}, {0.2f, 0.5f, coat}, {0.02f, 0.5f, coat}},
        material::glint);
}

/// A shelf of two faces and a line, far cheaper than an inked box.
void add_ledge(MeshBuilder& mesh, vec3 top, vec3 size, Colour front, Colour upper) {
    const auto shelf = mesh.place({.at = top});
    mesh.patch(benday::rectangle_points({-size.x / 2, 0}, {size.x / 2, size.z}), 0, upper);
    mesh.panel({0, -size.y / 2, size.z}, {size.x, size.y}, front);
    mesh.panel({0, -size.y - 0.03f, size.z}, {size.x, 0.06f}, palette::ink);
}

void add_window_box(MeshBuilder& mesh, vec3 top) {
    add_ledge(mesh, top, {1.4f, 0.26f, 0.34f}, material::bark, material::hedge);
    int bloom = 0;
    for (const float x : spread(4, 1.3f)) {
        const Colour petals = material::petals.at(bloom++ % 3);
        add_disc(mesh, top + vec3{x, 0.1f, 0.3f}, vec2{0.15f}, petals, 5);
    }
}

void add_dressed_window(MeshBuilder& mesh, vec3 centre, const Paintwork& paint, bool in_front) {
    add_window(mesh, centre, window_size);
    if (paint.shutters) {
        mesh.panel(centre + vec3{0, 0, coat}, {window_size.x + 0.95f, window_size.y}, paint.door);
    }
    if (paint.window_boxes && in_front) {
        add_window_box(mesh, centre - vec3{0, window_size.y / 2 - 0.04f, 0});
    }
}

void add_door(MeshBuilder& mesh, vec3 foot, Colour colour) {
    const auto doorway = mesh.place({.at = foot + vec3{0, 0, 0.1f}});
    add_inked_panel(mesh, {0, 1.3f, 0}, {1.45f, 2.3f}, palette::paper);
    mesh.panel({0, 1.25f, coat}, {1.12f, 2.1f}, colour);
    mesh.panel({0, 1.75f, 2 * coat}, {0.6f, 0.55f}, palette::glass);
    mesh.panel({0, 0.75f, 2 * coat}, {0.7f, 0.6f}, darker(colour));
    add_disc(mesh, {0.42f, 1.2f, 2 * coat}, vec2{0.08f}, palette::yellow, 4);
    mesh.box({.at = {0, 0, 0.2f}, .size = {1.7f, 0.22f, 0.55f}, .colour = material::stone});
}

/// A few bricks show through the paint, as a cartoonist would hint at them.
void add_brick_hints(MeshBuilder& mesh, float width, float height, Colour wall) {
    constexpr std::array bricks{vec2{0.45f, 0}, vec2{0.7f, 0.22f}, vec2{0.95f, 0}};
    for (const vec2 brick : bricks) {
        mesh.panel({brick.x - width / 2, height + brick.y, coat / 2}, {0.42f, 0.15f},
                   mix(wall, material::brick, 0.35f));
    }
}

void add_shop_front(MeshBuilder& mesh, const Walls& walls, const Paintwork& paint) {
    const float width = walls.size.x - 2.9f;
    const vec3 centre{-1, 1.4f, 0.1f};
    add_inked_panel(mesh, centre, {width + 0.3f, 1.9f}, paint.door);
    add_glass(mesh, centre + vec3{0, 0.1f, coat}, {width, 1.45f}, material::lit_window);
    int ware = 0;
    for (const float x : spread(5, width)) {
        const Colour colour = material::petals.at(ware++);
        add_disc(mesh, centre + vec3{x, -0.38f, 3 * coat}, vec2{0.26f}, colour, 6);
    }
    add_awning(mesh, {0, 3.35f, 0}, walls.size.x - 0.5f, paint.door);
}

void add_facade(MeshBuilder& mesh, const Walls& walls, const Paintwork& paint, float yaw) {
    const bool in_front = yaw == 0;
    const bool is_side = yaw == 90 || yaw == 270;
    if (is_side && walls.party_walls) {
        return;
    }
    const vec2 size = is_side ? vec2{walls.size.y, walls.size.x} : walls.size;
    const auto turned = mesh.place({.yaw = yaw});
    const auto surface = mesh.place({.at = {0, 0, size.y / 2}});
    const int columns = std::max(1, static_cast<int>(size.x / window_spacing + 0.3f));
    for (int floor = 0; floor < walls.floors; ++floor) {
        add_brick_hints(mesh, size.x, floor * floor_height + 0.65f, paint.wall);
        const bool is_entrance = in_front && floor == 0;
        for (const float x : spread(columns, size.x)) {
            const bool by_door = walls.door_x && std::abs(x - *walls.door_x) < 1.5f;
            if (!is_entrance || !(by_door || walls.shop_front)) {
                add_dressed_window(mesh, {x, floor * floor_height + 1.6f, 0}, paint, in_front);
            }
        }
    }
    if (in_front && walls.door_x) {
        add_door(mesh, {*walls.door_x, 0, 0}, paint.door);
    }
    if (in_front && walls.shop_front) {
        add_shop_front(mesh, walls, paint);
    }
}

void add_awning_cloth(MeshBuilder& mesh, vec3 top, float width, Colour colour) {
    constexpr float reach = 1.15f;
    constexpr float drop = 0.65f;
    constexpr float fringe = 0.16f;
    const auto hung = mesh.place({.at = top});
    add_profile(mesh, {.width = width,
                       .outline = {{0, 0}, {reach, -drop}, {reach, -drop - fringe}, {0, -drop}},
                       .colour = colour});
    const int stripes = static_cast<int>(width) * 2 - 1;
    const float half = width / stripes / 2;
    bool is_pale = false;
    for (const float x : spread(stripes, width)) {
        const Colour cloth = is_pale ? palette::paper : colour;
        const auto stripe = mesh.place({.at = {x, coat, coat}});
        mesh.face({{-half, -drop, reach}, {half, -drop, reach}, {half, 0, 0}, {-half, 0, 0}},
                  cloth);
        mesh.face({{-half, -drop, reach},
                   {-half, -drop - fringe, reach},
                   {0, -drop - 2 * fringe, reach},
                   {half, -drop - fringe, reach},
                   {half, -drop, reach}},
                  cloth);
        is_pale = !is_pale;
    }
}

} // namespace

Paintwork pick_paintwork(Random& random) {
    constexpr std::array doors{palette::red, rgb(0x2f7fe8), rgb(0x2a9d6f), rgb(0x8a5bd7)};
    Paintwork paint;
    paint.wall = random.pick(palette::walls);
    paint.roof = random.pick(palette::roofs);
    paint.door = random.pick(doors);
    paint.shutters = random.percent(40);
    paint.window_boxes = random.percent(45);
    return paint;
}

void add_walls(MeshBuilder& mesh, const Walls& walls, const Paintwork& paint) {
    const float height = walls.floors * floor_height + (walls.shop_front ? 0.5f : 0);
    mesh.box({.size = benday::raised(walls.size, height), .colour = paint.wall});
    mesh.box({.size = benday::raised(walls.size + 0.14f, plinth_height),
              .colour = darker(mix(paint.wall, material::brick, 0.4f))});
    for (int floor = 1; floor < walls.floors; ++floor) {
        mesh.box({.at = {0, floor * floor_height - 0.1f, 0},
                  .size = benday::raised(walls.size + 0.1f, 0.16f),
                  .colour = palette::paper,
                  .finish = Finish::plain});
    }
    for (const float yaw : quarter_turns) {
        add_facade(mesh, walls, paint, yaw);
    }
}

void add_window(MeshBuilder& mesh, vec3 centre, vec2 size) {
    const auto opening = mesh.place({.at = centre + vec3{0, 0, 2 * coat}});
    add_inked_panel(mesh, {}, size, palette::paper);
    add_glass(mesh, {0, 0, coat}, size - 0.24f, light_behind(centre));
    mesh.panel({0, 0, 3 * coat}, {0.08f, size.y}, palette::paper);
    add_ledge(mesh, {0, -size.y / 2, 0}, {size.x + 0.24f, 0.1f, 0.18f}, palette::paper,
              palette::paper);
}

void add_round_window(MeshBuilder& mesh, vec3 centre, float radius) {
    const auto opening = mesh.place({.at = centre});
    add_disc(mesh, {0, 0, coat}, vec2{radius + 0.05f}, palette::ink, 10);
    add_disc(mesh, {0, 0, 2 * coat}, vec2{radius}, palette::paper, 10);
    {
        const auto lit = mesh.glow_at_night(material::lit_window);
        add_disc(mesh, {0, 0, 3 * coat}, vec2{radius * 0.75f}, palette::glass, 10);
    }
    mesh.panel({0, 0, 4 * coat}, {0.07f, radius * 1.6f}, palette::paper);
    mesh.panel({0, 0, 4 * coat}, {radius * 1.6f, 0.07f}, palette::paper);
}

void add_roller_door(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour) {
    const auto doorway = mesh.place({.at = foot + vec3{0, size.y / 2, 0.1f}});
    add_inked_panel(mesh, {}, size + 0.25f, palette::paper);
    mesh.panel({0, 0, coat}, size, colour);
    for (const float y : spread(6, size.y)) {
        mesh.panel({0, y, 2 * coat}, {size.x, 0.06f}, darker(colour, 0.35f));
    }
}

void add_balcony(MeshBuilder& mesh, vec3 foot, float width, Colour colour) {
    constexpr float depth = 0.85f;
    constexpr float height = 0.85f;
    const auto deck = mesh.place({.at = foot});
    mesh.box({.at = {0, 0, depth / 2}, .size = {width, 0.18f, depth}, .colour = palette::paper});
    mesh.box({.at = {0, height, depth - 0.06f}, .size = {width, 0.1f, 0.1f}, .colour = colour});
    for (const float x : spread(static_cast<int>(width * 3), width)) {
        mesh.panel({x, height / 2, depth - 0.04f}, {0.12f, height}, colour);
    }
}

void add_awning(MeshBuilder& mesh, vec3 top, float width, Colour colour) {
    add_with_bare_eaves(mesh,
                        [&](MeshBuilder& capped) { add_awning_cloth(capped, top, width, colour); });
}

} // namespace oddjobs::art
