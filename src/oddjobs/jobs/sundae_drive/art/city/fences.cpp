#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"

namespace oddjobs::art::city {
namespace {

/// A long block in the line of a fence.
struct Course {
    float foot = 0;
    float height = 1;
    float thickness = 0.3f;
    Colour colour;
    float ridge = 1; ///< The share of its thickness that is left on top.
};

void add_course(MeshBuilder& mesh, float length, const Course& course) {
    mesh.box({.at = {length / 2, course.foot, 0},
              .size = {length + 0.04f, course.height, course.thickness},
              .colour = course.colour,
              .finish = plain,
              .top_scale = {1, course.ridge}});
}

void add_post(MeshBuilder& mesh, float x, vec2 size, Colour colour) {
    mesh.box(
        {.at = {x, 0, 0}, .size = {size.x, size.y, size.x}, .colour = colour, .finish = plain});
}

/// Slanted stripes on both faces of a wall.
void add_candy_stripes(MeshBuilder& mesh, float length, Colour colour) {
    const int stripes = static_cast<int>(length);
    for (const float side : both_sides) {
        const auto face = mesh.place({.at = {length / 2, 0, 0}, .scale = {1, 1, side}});
        for (const float x : spread(stripes, length)) {
            add_stroke(mesh, {x - 0.25f, 0.1f}, {x + 0.25f, 1.05f}, 0.34f, 0.15f + coat, colour);
        }
    }
}

constexpr float pole_height = 9.4f;

/// The string, `share` of the way from its middle to the pole at +x.
vec2 on_string(float span, float share) {
    constexpr float sag = 1.3f;
    return {share * span / 2, pole_height - 0.2f - sag * (1 - share * share)};
}

/// What hangs at the origin, as seen from +z.
void add_ornament(MeshBuilder& mesh, GarlandForm form, Colour colour) {
    switch (form) {
    case GarlandForm::lanterns:
        add_disc(mesh, {0, -0.45f, 0}, {0.4f, 0.45f}, colour);
        add_disc(mesh, {0, -0.45f, coat}, {0.2f, 0.38f}, mix(colour, window_light, 0.6f), 6);
        break;
    case GarlandForm::flags:
        mesh.panel({0, -0.38f, 0}, {0.7f, 0.76f}, colour);
        mesh.face({{-0.35f, -0.76f, coat}, {0.35f, -0.76f, coat}, {0.35f, 0, coat}}, cream);
        break;
    case GarlandForm::bulbs:
        add_disc(mesh, {0, -0.24f, 0}, vec2{0.24f}, lighter(colour, 0.3f), 6);
        break;
    case GarlandForm::bunting:
        mesh.face({{-0.45f, 0, 0}, {0, -0.9f, 0}, {0.45f, 0, 0}}, colour);
        break;
    case GarlandForm::none:
        break;
    }
}

} // namespace

void add_fence(Sketch& sketch, float length, const Style& style) {
    MeshBuilder& mesh = sketch.solid;
    switch (style.fence) {
    case FenceForm::wall:
        add_course(mesh, length, {.height = 1, .colour = style.fencing});
        add_course(mesh, length, {1, 0.14f, 0.44f, cream});
        break;
    case FenceForm::tiled_wall:
        add_course(mesh, length, {.height = 1.15f, .colour = style.fencing});
        add_course(mesh, length, {1.15f, 0.28f, 0.6f, style.roofs[0], 0.15f});
        break;
    case FenceForm::rails:
        add_course(mesh, length, {.height = 0.6f, .colour = style.fencing});
        add_course(mesh, length, {1.05f, 0.14f, 0.14f, cream});
        add_post(mesh, length / 2, {0.2f, 1.3f}, cream);
        break;
    case FenceForm::light_strip:
        add_course(mesh, length, {.height = 1.1f, .colour = style.fencing});
        add_course(sketch.lit, length, {0.8f, 0.1f, 0.34f, style.accents[0]});
        break;
    case FenceForm::hedge:
        add_course(mesh, length, {0, 1, 0.6f, style.fencing});
        add_course(mesh, length, {1, 0.3f, 0.6f, lighter(style.fencing, 0.2f), 0.5f});
        break;
    case FenceForm::candy_canes:
        add_course(mesh, length, {.height = 1.15f, .colour = cream});
        add_candy_stripes(mesh, length, style.fencing);
        break;
    }
}

void add_garland(Sketch& sketch, float span, const Style& style) {
    constexpr int links = 12;
    for (const float side : both_sides) {
        add_post(sketch.solid, side * span / 2, {0.16f, pole_height}, style.ironwork);
        const auto face = sketch.place({.scale = {1, 1, side}});
        for (int link = 0; link < links; ++link) {
            const vec2 from = on_string(span, 2.0f * link / links - 1);
            const vec2 to = on_string(span, 2.0f * (link + 1) / links - 1);
            add_stroke(sketch.lit, from, to, 0.06f, 0, style.ironwork);
            if (link > 0) {
                const auto hung = sketch.lit.place({.at = {from, coat}});
                add_ornament(sketch.lit, style.garland,
                             style.accents.at(link % style.accents.size()));
            }
        }
    }
}

} // namespace oddjobs::art::city
