#include "oddjobs/jobs/sundae_drive/art/city/rooftops.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/signs.hpp"

namespace oddjobs::art::city {
namespace {

constexpr float fascia = 0.18f;

/// The side of a tier that faces +z. `foot` and `top` are its half sizes.
void add_slope(MeshBuilder& mesh, const Tier& tier, vec2 foot, vec2 top) {
    constexpr int courses = 3;
    const auto corner = [&](int course, float side) {
        const float share = static_cast<float>(course) / courses;
        const vec2 half = glm::mix(foot, top, share);
        const float curved = glm::mix(share, share * share, tier.sag);
        return vec3{half.x * side, tier.rise * curved, half.y};
    };
    for (int course = 0; course < courses; ++course) {
        mesh.face(
            {corner(course, -1), corner(course, 1), corner(course + 1, 1), corner(course + 1, -1)},
            course % 2 == 0 ? tier.colour : lighter(tier.colour, 0.1f));
    }
    if (tier.sag == 0) {
        return;
    }
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const vec3 tip = corner(0, 1) + vec3{0.15f, 0.6f * tier.sag, 0.15f};
        const vec3 root = corner(0, 1) - vec3{1.3f, 0, 0};
        mesh.face({root, corner(0, 1), tip}, tier.colour);
        mesh.face({root, tip, corner(1, 1)}, tier.colour);
    }
}

void add_hipped(MeshBuilder& mesh, vec2 walls, Colour colour, float sag) {
    const float rise = 1.9f + sag;
    const vec2 ridge{std::max(walls.x - walls.y * 0.7f, 1.2f), 0.3f};
    add_tier(
        mesh,
        {.walls = walls, .eaves = 0, .rise = rise, .top = ridge, .sag = sag, .colour = colour});
    mesh.box({.at = {0, rise - 0.05f, 0},
              .size = {ridge.x + 0.2f, 0.3f, 0.4f},
              .colour = lighter(colour, 0.35f),
              .finish = plain,
              .top_scale = {1 + 0.3f * sag, 1}});
}

/// Its ridge runs along z.
void add_gable(MeshBuilder& mesh, vec2 walls, float rise, const Coat& paint) {
    const float half = walls.x / 2;
    const vec2 edge{half + 0.4f, -0.4f * rise / half};
    const vec2 ridge{0, rise};
    const vec2 thick{0, 0.38f};
    mesh.prism({.outline = {{-half, 0}, {half, 0}, ridge}, .depth = walls.y, .colour = paint.wall});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.prism({.outline = {edge, edge + thick, ridge + thick, ridge},
                    .depth = walls.y + 1,
                    .colour = paint.roof});
    }
}

void add_porthole(Sketch& sketch, vec3 centre, Colour trim) {
    add_disc(sketch.solid, centre + vec3{0, 0, coat}, vec2{0.65f}, trim);
    add_disc(sketch.lit, centre + vec3{0, 0, 2 * coat}, vec2{0.47f}, window_light);
}

void add_cottage_roof(Sketch& sketch, vec2 walls, const Coat& paint, Random& random) {
    constexpr float rise = 3.2f;
    {
        const auto across = sketch.place({.yaw = 90});
        add_gable(sketch.solid, {walls.y, walls.x}, rise, paint);
    }
    const float side = random.pick(both_sides);
    sketch.solid.box({.at = {side * (walls.x / 2 - 1), 2, -0.4f},
                      .size = {0.9f, 2.4f, 0.9f},
                      .colour = dusky(paint.wall),
                      .finish = plain});
    const auto dormer = sketch.place({.at = {-side, 0, walls.y / 4 + 0.2f}});
    add_gable(sketch.solid, {3.8f, walls.y / 2 + 0.6f}, 2.3f, paint);
    add_porthole(sketch, {0, 0.85f, walls.y / 4 + 0.3f}, paint.trim);
}

void add_flat_top(Sketch& sketch, vec2 walls, const Coat& paint, Random& random) {
    sketch.solid.box({.size = raised(walls + 0.5f, 0.6f), .colour = paint.roof});
    add_light_band(sketch, walls + 0.5f, 0.3f, paint.accent);
    const vec2 board{random.uniform(2.4f, 5), 2.2f};
    const auto stand = sketch.place({.at = {0, 0.6f, walls.y / 2 - 1}});
    sketch.solid.box(
        {.size = {board.x + 0.4f, board.y + 0.8f, 0.4f}, .colour = paint.roof, .finish = plain});
    add_signboard(sketch, {.centre = {0, 0.6f + board.y / 2, 0.2f + coat},
                           .size = board,
                           .colour = paint.accent,
                           .pictogram = pick_pictogram(random)});
}

/// Icing runs down the walls from under a piped swirl.
void add_icing(MeshBuilder& mesh, vec2 walls, const Coat& paint) {
    mesh.box({.size = raised(walls + 0.6f, 0.5f), .colour = cream});
    for (const float x : spread(5, walls.x)) {
        add_disc(mesh, {x, 0, walls.y / 2 + 0.1f}, {walls.x / 10, 0.42f}, cream, 6);
    }
    const auto swirl = mesh.place({.at = {0, 0.5f, 0}, .scale = raised(walls / 2.0f, 3)});
    mesh.lathe({.profile = {{0.92f, 0}, {1, 0.2f}, {0.72f, 0.45f}}, .colour = paint.roof});
    mesh.lathe({.profile = {{0.66f, 0.45f}, {0.62f, 0.7f}, {0, 1.1f}},
                .colour = lighter(paint.roof, 0.45f),
                .finish = plain,
                .sides = 8});
    mesh.ball({.at = {0, 1.15f, 0},
               .radii = raised(1.0f / walls, 0.17f),
               .colour = cherry,
               .finish = plain,
               .sides = 6});
}

} // namespace

void add_tier(MeshBuilder& mesh, const Tier& tier) {
    const vec2 foot = tier.walls / 2.0f + tier.overhang;
    const vec2 top = tier.top / 2.0f;
    mesh.box({.at = {0, tier.eaves, 0},
              .size = raised(foot * 2.0f, fascia),
              .colour = lighter(tier.colour, 0.3f)});
    for (const float yaw : quarter_turns) {
        const bool is_end = yaw == 90 || yaw == 270;
        const auto turned = mesh.place({.at = {0, tier.eaves + fascia, 0}, .yaw = yaw});
        add_slope(mesh, tier, is_end ? vec2{foot.y, foot.x} : foot,
                  is_end ? vec2{top.y, top.x} : top);
    }
}

void add_rooftop(Sketch& sketch, vec2 walls, const Coat& paint, RoofForm form, Random& random) {
    switch (form) {
    case RoofForm::tiered:
        add_hipped(sketch.solid, walls, paint.roof, 0);
        break;
    case RoofForm::flared:
        add_hipped(sketch.solid, walls, paint.roof, 0.8f);
        break;
    case RoofForm::gabled:
        add_gable(sketch.solid, walls, walls.x * 0.52f, paint);
        add_porthole(sketch, {0, walls.x * 0.17f, walls.y / 2}, paint.trim);
        break;
    case RoofForm::flat:
        add_flat_top(sketch, walls, paint, random);
        break;
    case RoofForm::cottage:
        add_cottage_roof(sketch, walls, paint, random);
        break;
    case RoofForm::iced:
        add_icing(sketch.solid, walls, paint);
        break;
    }
}

void add_light_band(Sketch& sketch, vec2 walls, float height, Colour colour) {
    sketch.lit.box({.at = {0, height - 0.09f, 0},
                    .size = raised(walls + 0.1f, 0.18f),
                    .colour = lighter(colour, 0.2f),
                    .finish = plain});
}

} // namespace oddjobs::art::city
