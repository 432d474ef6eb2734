#include "oddjobs/jobs/sundae_drive/art/city/fronts.hpp"

#include "oddjobs/art/walls.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour dark_pane = rgb(0x7fb4f5);
constexpr float frame = 0.26f;

/// The top and front of a shelf.
void add_sill(MeshBuilder& mesh, vec3 top, vec3 size, Colour colour) {
    const auto shelf = mesh.place({.at = top});
    mesh.patch(benday::rectangle_points({-size.x / 2, 0}, {size.x / 2, size.z}), 0, colour);
    mesh.panel({0, -size.y / 2, size.z}, {size.x, size.y}, colour);
}

void add_window_flowers(MeshBuilder& mesh, vec3 top, float width, Colour colour) {
    for (const float x : spread(3, width)) {
        add_disc(mesh, top + vec3{x, 0.1f, 0.2f}, vec2{0.22f}, colour, 5);
    }
}

void add_dressing(MeshBuilder& mesh, vec2 size, const Coat& paint, RoofForm form) {
    const vec3 foot{0, -size.y / 2, 0};
    add_sill(mesh, foot, {size.x + 0.5f, 0.16f, 0.26f}, paint.trim);
    switch (form) {
    case RoofForm::gabled:
        mesh.panel({0, 0, coat}, {size.x + 1, size.y}, paint.accent);
        break;
    case RoofForm::cottage:
        add_window_flowers(mesh, foot, size.x + 0.2f, paint.accent);
        break;
    case RoofForm::iced:
        add_disc(mesh, {0, size.y / 2, coat}, {size.x / 2 + frame / 2, 0.55f}, paint.accent);
        break;
    case RoofForm::flared:
    case RoofForm::tiered:
        mesh.panel({0, size.y * 0.18f, 4 * coat}, {size.x, 0.07f}, paint.trim);
        break;
    case RoofForm::flat:
        break;
    }
}

// Wares stand on the origin and face +z. Each is about 0.7 m wide and 0.6 m high.

void add_cupcake_ware(MeshBuilder& mesh, Colour colour) {
    constexpr Colour paper_case = rgb(0xc9805f);
    mesh.face({{-0.18f, 0, 0}, {0.18f, 0, 0}, {0.26f, 0.24f, 0}, {-0.26f, 0.24f, 0}}, paper_case);
    mesh.face({{-0.33f, 0.24f, 0}, {0.33f, 0.24f, 0}, {0.15f, 0.48f, 0}, {-0.15f, 0.48f, 0}},
              colour);
    mesh.face({{-0.08f, 0.48f, 0}, {0.08f, 0.48f, 0}, {0, 0.62f, 0}}, cherry);
}

void add_book_ware(MeshBuilder& mesh, Colour colour) {
    mesh.panel({-0.16f, 0.29f, 0}, {0.24f, 0.58f}, colour);
    mesh.face({{-0.26f, 0.4f, coat}, {-0.06f, 0.4f, coat}, {-0.16f, 0.5f, coat}}, cream);
    add_stroke(mesh, {0.26f, 0.03f}, {0.06f, 0.5f}, 0.18f, 0, dusky(colour, 0.45f));
}

void add_bottle_ware(MeshBuilder& mesh, Colour colour) {
    mesh.face({{-0.17f, 0, 0}, {0.17f, 0, 0}, {0.17f, 0.34f, 0}, {0, 0.48f, 0}, {-0.17f, 0.34f, 0}},
              colour);
    mesh.panel({0, 0.53f, coat}, {0.11f, 0.2f}, dusky(colour, 0.45f));
}

void add_shirt_ware(MeshBuilder& mesh, Colour colour) {
    mesh.panel({0, 0.2f, 0}, {0.42f, 0.34f}, colour);
    mesh.face({{-0.4f, 0.35f, 0}, {0.4f, 0.35f, 0}, {0.24f, 0.6f, 0}, {-0.24f, 0.6f, 0}}, colour);
    mesh.face({{-0.11f, 0.6f, coat}, {0, 0.44f, coat}, {0.11f, 0.6f, coat}}, cream);
}

void add_toy_boat_ware(MeshBuilder& mesh, Colour colour) {
    mesh.face({{-0.24f, 0, 0}, {0.24f, 0, 0}, {0.38f, 0.17f, 0}, {-0.38f, 0.17f, 0}},
              dusky(colour, 0.4f));
    mesh.face({{-0.3f, 0.21f, 0}, {0, 0.21f, 0}, {0, 0.62f, 0}}, colour);
    mesh.face({{0.04f, 0.21f, 0}, {0.3f, 0.21f, 0}, {0.04f, 0.52f, 0}}, cherry);
}

/// A lit pane about x = 0, with two shelves of one trade's wares behind its mullions.
void add_shop_display(Sketch& sketch, float width, const Coat& paint, Random& random) {
    constexpr std::array trades{add_cupcake_ware, add_book_ware, add_bottle_ware, add_shirt_ware,
                                add_toy_boat_ware};
    constexpr std::array dyes{rgb(0xff74ad), rgb(0x3fc9ae), rgb(0x5f9cf7), rgb(0xff8f4f),
                              rgb(0xa878f5)};
    constexpr Colour glint = rgb(0xfffbe6);
    constexpr int bays = 4;
    const float bay = width / bays;
    const auto add_ware = random.pick(trades);
    MeshBuilder& lit = sketch.lit;
    lit.panel({0, 1.65f, 0}, {width, 1.7f}, window_light);
    add_stroke(lit, {-1.3f * bay, 0.9f}, {-0.5f * bay, 2.38f}, 0.3f, coat, glint);
    add_stroke(lit, {-0.95f * bay, 0.85f}, {-0.12f * bay, 2.42f}, 0.1f, coat, glint);
    lit.panel({0, 1.52f, 2 * coat}, {width, 0.08f}, dusky(wafer, 0.2f));
    for (const float x : spread(bays, width)) {
        for (const float shelf : {0.8f, 1.56f}) {
            const auto shown =
                lit.place({.at = {x, shelf, 2 * coat}, .scale = {std::min(bay, 1.1f), 1.05f, 1}});
            add_ware(lit, random.pick(dyes));
        }
    }
    for (const float x : spread(bays - 1, width - bay)) {
        sketch.solid.panel({x, 1.65f, 4 * coat}, {0.09f, 1.7f}, dusky(paint.accent, 0.15f));
    }
}

} // namespace

Coat pick_coat(const Style& style, Random& random) {
    Coat paint{.trim = style.trim};
    paint.wall = random.pick(style.walls);
    paint.roof = random.pick(style.roofs);
    paint.accent = random.pick(style.accents);
    return paint;
}

void add_casement(Sketch& sketch, const Casement& window, const Coat& paint, RoofForm form) {
    const auto opening = sketch.place({.at = window.centre});
    sketch.solid.panel({0, 0, 2 * coat}, window.size + frame, paint.trim);
    if (window.is_lit) {
        sketch.lit.panel({0, 0, 3 * coat}, window.size, window_light);
    } else {
        sketch.solid.panel({0, 0, 3 * coat}, window.size, dark_pane);
    }
    sketch.solid.panel({0, 0, 4 * coat}, {0.08f, window.size.y}, paint.trim);
    if (window.is_dressed) {
        add_dressing(sketch.solid, window.size, paint, form);
    }
}

void add_front_door(Sketch& sketch, float x, const Coat& paint) {
    const auto doorway = sketch.place({.at = {x, 0, 0.08f}});
    MeshBuilder& mesh = sketch.solid;
    mesh.panel({0, 1.35f, 0}, {1.55f, 2.7f}, paint.trim);
    mesh.panel({0, 1.3f, coat}, {1.2f, 2.45f}, paint.accent);
    mesh.panel({0, 0.9f, 2 * coat}, {0.8f, 0.7f}, dusky(paint.accent));
    sketch.lit.panel({0, 1.95f, 2 * coat}, {0.7f, 0.65f}, window_light);
    mesh.box({.at = {0, 0, 0.5f}, .size = {1.8f, 0.34f, 1}, .colour = cream, .finish = plain});
}

void add_shop_window(Sketch& sketch, float width, const Coat& paint, Random& random) {
    constexpr float door_room = 1.7f;
    const float glazed = width - door_room - 1.1f;
    const auto front = sketch.place({.at = {0, 0, 0.08f}});
    sketch.solid.panel({0, 1.4f, 0}, {width - 0.4f, 2.8f}, dusky(paint.accent, 0.15f));

    const float door_x = (width - door_room) / 2 - 0.25f;
    sketch.solid.panel({door_x, 1.3f, coat}, {1.3f, 2.4f}, paint.trim);
    sketch.lit.panel({door_x, 1.6f, 2 * coat}, {0.95f, 1.4f}, window_light);
    sketch.solid.panel({door_x, 1.3f, 3 * coat}, {0.95f, 0.09f}, paint.accent);
    sketch.lit.panel({door_x, 1.8f, 3 * coat}, {0.5f, 0.26f}, paint.accent);

    const auto window = sketch.place({.at = {-door_room / 2, 0, coat}});
    add_shop_display(sketch, glazed, paint, random);
    sketch.solid.box({.at = {0, 0, 0.45f},
                      .size = {glazed + 0.3f, 0.75f, 0.9f},
                      .colour = paint.trim,
                      .finish = plain});
    add_awning(sketch.solid, {door_room / 2, 3.3f, -0.1f}, width - 0.5f, paint.accent);
}

} // namespace oddjobs::art::city
