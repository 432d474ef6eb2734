#include "oddjobs/jobs/sundae_drive/art/sites/school.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/rooftops.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour school_brick = rgb(0xf79a8c);

/// A column 3.9 m tall, with its point up.
void add_giant_pencil(MeshBuilder& mesh, vec3 foot, Colour colour) {
    add_gores(mesh, {foot, {{0.4f, 0}, {0.4f, 0.5f}}, hue::strawberry, {}, 6});
    add_gores(mesh, {foot, {{0.4f, 0.5f}, {0.4f, 2.9f}}, colour, lighter(colour, 0.3f), 6});
    add_gores(mesh, {foot, {{0.4f, 2.9f}, {0.15f, 3.5f}}, lighter(hue::timber, 0.5f), {}, 6});
    add_gores(mesh, {foot, {{0.15f, 3.5f}, {0, 3.9f}}, twilight, {}, 6});
}

/// Three lit tiles that read "ABC", on a wall that faces +z.
void add_alphabet(MeshBuilder& lit, vec3 centre) {
    const std::array<std::vector<vec2>, 3> letters{
        {{{-3, -4}, {0, 4}, {3, -4}, {2.2f, -1.6f}, {-2, -1.6f}},
         {{-2, -4}, {-2, 4}, {2, 3.4f}, {2, 1.4f}, {-1, 0.2f}, {2.5f, -1}, {2.5f, -3.4f}, {-2, -4}},
         {{3, 3}, {0, 4}, {-2.6f, 2}, {-2.6f, -2}, {0, -4}, {3, -3}}}};
    constexpr std::array tiles{hue::coral, hue::leaf, hue::blue};
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const float aside = index - 1.0f;
        const auto tile = lit.place({.at = centre + vec3{1.5f * aside, 0, 0},
                                     .roll = index == 1 ? -6.0f : 8.0f,
                                     .scale = {0.1f, 0.1f, 1}});
        lit.panel({}, vec2{12.5f}, tiles.at(index));
        const std::vector<vec2>& line = letters.at(index);
        for (std::size_t point = 1; point < line.size(); ++point) {
            add_stroke(lit, line[point - 1], line[point], 1.5f, 2 * coat, cream);
        }
    }
}

void add_belfry(Sketch& sketch, Colour roof) {
    constexpr float half = 1.2f;
    MeshBuilder& mesh = sketch.solid;
    mesh.box({.size = {2 * half + 0.3f, 2.4f, 2 * half + 0.3f}, .colour = cream});
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        add_block(mesh, {half, 2.4f, half}, {0.3f, 2.2f, 0.3f}, cream);
        for (const float side : both_sides) {
            const float x = half * side;
            add_sheet(mesh, {{x, 3.8f, half}, {x, 4.6f, half}, {0.2f * x, 4.6f, half}}, cream);
        }
    }
    add_gores(sketch.lit, {.profile = {{0, 3}, {0.85f, 2.9f}, {0.55f, 3.3f}, {0.42f, 4}, {0, 4.3f}},
                           .colour = hue::brass,
                           .stripe = hue::lemon});
    add_bauble(mesh, {0.1f, 2.8f, 0}, 0.2f, twilight);
    add_tier(mesh, {.walls = vec2{2 * half},
                    .eaves = 4.6f,
                    .rise = 2.4f,
                    .top = vec2{0.1f},
                    .overhang = 0.6f,
                    .colour = roof});
    add_pennant(mesh, {0, 7, 0}, 2, hue::lemon);
}

/// Two floors of windows along a wall that faces +z.
void add_classrooms(Sketch& sketch, int count, float length, Random& random) {
    for (const float x : spread(count, length)) {
        add_arched_window(sketch, {x, 4.5f, 0}, {1.4f, 2}, cream);
        const Casement window{{x, 2.2f, 0}, {1.6f, 1.8f}, true};
        add_casement(sketch, window, {.trim = cream}, RoofForm::flat);
        // A paper shape, stuck to the pane.
        const int corners = random.between(3, 6);
        const float pane = 0.42f * random.pick(both_sides);
        add_disc(sketch.lit, {x + pane, 1.9f, 5 * coat}, vec2{0.3f}, rainbow_at(corners), corners);
    }
}

void add_school_porch(Sketch& sketch, Colour roof) {
    constexpr float front = 3.7f;
    MeshBuilder& mesh = sketch.solid;
    mesh.box({.at = {0, 0.4f, 2}, .size = {7, 7.2f, 2 * (front - 2)}, .colour = cream});
    add_pitched(mesh, {{0, 7.6f, 1.6f}, {7, 3, 2 * (front - 1.6f)}, 0.5f, cream, roof});
    add_clock(sketch, {0, 7.9f, front}, 1.25f, roof);
    add_alphabet(sketch.lit, {0, 5.3f, front + 3 * coat});
    add_archway(mesh, {0, 0.4f, front + 2 * coat}, {3.2f, 3.7f}, school_brick);
    add_archway(mesh, {0, 0.4f, front + 4 * coat}, {2.6f, 3.4f}, roof);
    for (const float side : both_sides) {
        add_archway(sketch.lit, {0.58f * side, 1.7f, front + 6 * coat}, {0.75f, 1.4f},
                    window_light);
        add_giant_pencil(mesh, {2.6f * side, 0.4f, 4.1f}, side < 0 ? hue::lemon : hue::mint);
    }
}

/// One side of an elephant whose trunk runs down toward +z.
void add_elephant_side(Sketch& sketch, Colour hide) {
    MeshBuilder& mesh = sketch.solid;
    {
        const auto ear = mesh.place({.at = {0.68f, 2.15f, -0.85f}, .yaw = 62, .pitch = 6});
        for (const float side : both_sides) {
            const auto face = mesh.place({.scale = {1, 1, side}});
            add_disc(mesh, {}, {0.7f, 0.85f}, lighter(hide, 0.2f));
        }
        add_disc(mesh, {0, 0, coat}, {0.48f, 0.6f}, hue::strawberry);
    }
    add_gores(mesh, {{0.58f, 0, 0.2f}, {{0.13f, 1.1f}, {0, 1.75f}}, cream, {}, 3});
    const auto flank = sketch.place({.at = {0.65f + coat, 0, 0}, .yaw = 90});
    add_archway(mesh, {1.1f, 0.1f, 0}, {0.8f, 0.9f}, dusky(hide, 0.5f));
    add_disc(sketch.lit, {0.05f, 1.75f, 0}, vec2{0.2f}, cream, 6);
    sketch.lit.panel({0, 1.73f, coat}, {0.13f, 0.2f}, twilight);
}

} // namespace

void add_schoolhouse(Sketch& sketch, const Style& style, Random& random) {
    constexpr vec2 walls{23.4f, 7.2f};
    constexpr float eaves = 7.2f;
    const Colour roof = random.pick(style.roofs);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, {24, 9}, 0.4f, hue::marble);
    add_school_porch(sketch, roof);
    for (const float x : {-10.4f, -5.2f, 5.2f, 10.4f}) {
        add_block(mesh, {x, 0.4f, 3.8f}, {2.6f, 0.75f, 1}, hue::leaf);
    }
    const auto wings = sketch.place({.at = {0, 0, -0.7f}});
    mesh.box({.size = raised(walls, eaves), .colour = school_brick});
    add_block(mesh, {0, 3.6f, 0}, raised(walls + 0.2f, 0.3f), cream);
    add_tier(mesh, {.walls = walls,
                    .eaves = eaves,
                    .rise = 2.8f,
                    .top = {17, 0},
                    .overhang = 0.7f,
                    .colour = roof});
    for (const float side : both_sides) {
        add_block(mesh, {7.5f * side, 9, 0}, {1.1f, 2.3f, 1.1f}, school_brick);
        {
            const auto front = sketch.place({.at = {7.6f * side, 0, walls.y / 2}});
            add_classrooms(sketch, 3, 7.8f, random);
        }
        const auto end = sketch.place({.at = {side * walls.x / 2, 0, 0}, .yaw = 90 * side});
        add_classrooms(sketch, 2, 6, random);
    }
    {
        const auto back = sketch.place({.at = {0, 0, -walls.y / 2}, .yaw = 180});
        add_classrooms(sketch, 5, 22, random);
    }
    const auto on_ridge = sketch.place({.at = {0, 9.2f, 1}});
    add_belfry(sketch, roof);
}

void add_climbing_frame(Sketch& sketch, const Style& style, Random& random) {
    constexpr float half = 1.75f;
    constexpr float top = 2.9f;
    const Colour paint = random.pick(style.accents);
    int bar = random.below(6);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, vec2{4}, 0.1f, lighter(wafer, 0.5f));
    mesh.box({.at = {0, 1.8f, 0}, .size = {2 * half, 0.14f, 1.4f}, .colour = hue::timber});
    for (const float yaw : quarter_turns) {
        const auto turned = sketch.place({.yaw = yaw});
        mesh.rod({{half, 0, half}, {half, top, half}, 0.14f, paint, Finish::inked, 4});
        add_bauble(sketch.lit, {half, top + 0.2f, half}, 0.26f, window_light);
        add_stick(mesh, {0, 0, half}, {0, top - 0.2f, half}, 0.09f, cream);
        add_stick(mesh, {half, top - 0.2f, half}, {0.5f, 4, 0.5f}, 0.1f, cream);
        for (const float y : {0.9f, 1.8f, 2.7f}) {
            add_stick(mesh, {-half, y, half}, {half, y, half}, 0.11f, rainbow_at(bar++));
        }
    }
    add_gores(mesh,
              {.profile = {{0, 3.9f}, {1.2f, 3.9f}, {0, 5}}, .colour = paint, .stripe = cream});
    add_pennant(mesh, {0, 4.9f, 0}, 1, hue::lemon);
}

void add_slide(Sketch& sketch, const Style& style, Random& random) {
    constexpr std::array chute{vec3{0, 2.32f, -0.35f}, vec3{0, 1.85f, 0.45f}, vec3{0, 0.45f, 1.7f},
                               vec3{0, 0.3f, 2.45f}};
    constexpr vec3 aside{0.42f, 0, 0};
    const Colour hide = mix(hue::blue, lighter(random.pick(style.accents), 0.6f), 0.4f);
    MeshBuilder& mesh = sketch.solid;
    add_footing(mesh, {2, 5}, 0.1f, lighter(wafer, 0.5f));
    add_profile(mesh,
                {.width = 1.3f,
                 .outline = {{-2.4f, 0}, {-0.1f, 0}, {0.4f, 1.7f}, {-0.3f, 2.3f}, {-1.7f, 2.3f}},
                 .colour = hide});
    for (std::size_t index = 1; index < chute.size(); ++index) {
        const vec3 from = chute.at(index - 1);
        const vec3 to = chute.at(index);
        add_cord(mesh, from, to, aside, hue::lemon);
        for (const float side : both_sides) {
            add_cord(mesh, from + aside * side, to + aside * side, {0, 0.26f, 0}, hide);
        }
    }
    for (const float side : both_sides) {
        const auto mirrored = sketch.place({.scale = {side, 1, 1}});
        add_elephant_side(sketch, hide);
    }
    const auto steps = mesh.place({.at = {0, 0, -2.42f}, .yaw = 180, .pitch = -17});
    for (int step = 1; step <= 4; ++step) {
        mesh.panel({0, 0.5f * step, 0}, {0.9f, 0.2f}, cream);
    }
}

void add_goal(Sketch& sketch, const Style& style, Random& random) {
    constexpr vec3 corner{4.3f, 3.42f, 0.8f};
    constexpr vec3 shoulder{4.3f, 3.3f, -0.2f};
    constexpr vec3 heel{4.3f, -0.2f, -0.95f};
    const Colour team = random.pick(style.accents);
    const Colour net = lighter(team, 0.7f);
    const auto across = [](vec3 point, float x) {
        return vec3{x, point.y, point.z};
    };
    MeshBuilder& mesh = sketch.solid;
    const auto floodlit = mesh.glow_at_night(with_opacity(cream, 0.55f));
    mesh.box({.at = {0, 3.25f, corner.z}, .size = {8.96f, 0.35f, 0.34f}, .colour = cream});
    for (const float x : spread(3, 10.5f)) {
        sketch.lit.panel({x, corner.y, 0.97f + coat}, {0.9f, 0.35f}, team);
    }
    for (const float side : both_sides) {
        const auto mirrored = sketch.place({.scale = {side, 1, 1}});
        add_block(mesh, {corner.x, buried, corner.z}, {0.35f, 3.65f, 0.34f}, cream);
        add_stick(mesh, corner, shoulder, 0.11f, team);
        add_stick(mesh, shoulder, heel, 0.11f, team);
        add_bauble(sketch.lit, corner + vec3{0, 0.38f, 0}, 0.22f, window_light);
        for (const float up : {0.33f, 0.66f}) {
            const vec3 back = glm::mix(heel, shoulder, up);
            sketch.lit.panel({corner.x, back.y, 0.97f + coat}, {0.35f, 0.55f}, team);
            add_cord(mesh, back, {corner.x, back.y, corner.z}, {0, 0.04f, 0}, net);
        }
    }
    for (const float up : {0.33f, 0.66f, 1.0f}) {
        const vec3 end = glm::mix(heel, shoulder, up);
        add_cord(mesh, across(end, -end.x), end, {0, 0.04f, 0}, net);
    }
    for (const float x : spread(7, 7.5f)) {
        add_cord(mesh, across(heel, x), across(shoulder, x), {0.04f, 0, 0}, net);
        add_stripe(mesh, {x, shoulder.z}, {x, corner.z}, 0.08f, shoulder.y, net);
    }
}

} // namespace oddjobs::art::city
