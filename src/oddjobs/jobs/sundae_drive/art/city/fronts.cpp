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

    const auto window = sketch.place({.at = {-door_room / 2, 0, coat}});
    sketch.lit.panel({0, 1.65f, 0}, {glazed, 1.7f}, window_light);
    for (const float x : spread(4, glazed)) {
        const Colour ware = mix(random.pick(material::petals), paint.accent, 0.35f);
        const float height = random.uniform(0.25f, 0.45f);
        add_disc(sketch.lit, {x, 0.8f + height, coat}, {0.3f, height}, ware, 6);
    }
    sketch.solid.box({.at = {0, 0, 0.45f},
                      .size = {glazed + 0.3f, 0.75f, 0.9f},
                      .colour = paint.trim,
                      .finish = plain});
    add_awning(sketch.solid, {door_room / 2, 3.3f, -0.1f}, width - 0.5f, paint.accent);
}

} // namespace oddjobs::art::city
