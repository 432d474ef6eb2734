#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/signs.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace oddjobs::art::city {

Colour rainbow_at(int index) {
    return hue::rainbow.at(index % hue::rainbow.size());
}

void add_block(MeshBuilder& mesh, vec3 at, vec3 size, Colour colour) {
    const auto stood = mesh.place({.at = at});
    const vec2 half = on_ground(size) / 2.0f;
    mesh.patch(benday::rectangle_points(-half, half), size.y, colour);
    for (const float yaw : quarter_turns) {
        const vec2 side = yaw == 90 || yaw == 270 ? vec2{half.y, half.x} : half;
        const auto turned = mesh.place({.yaw = yaw});
        mesh.panel({0, size.y / 2, side.y}, {2 * side.x, size.y}, colour);
    }
}

void add_footing(MeshBuilder& mesh, vec2 size, float top, Colour colour) {
    add_block(mesh, {0, buried, 0}, raised(size, top - buried), colour);
}

void add_stick(MeshBuilder& mesh, vec3 from, vec3 to, float radius, Colour colour) {
    const vec3 span = to - from;
    const float lean = glm::degrees(std::atan2(glm::length(on_ground(span)), span.y));
    const auto aimed =
        mesh.place({.at = from, .yaw = benday::yaw_toward(on_ground(span)), .pitch = lean});
    add_gores(
        mesh,
        {.profile = {{radius, 0}, {radius, glm::length(span)}}, .colour = colour, .sides = 3});
}

void add_sheet(MeshBuilder& mesh, std::vector<vec3> corners, Colour colour) {
    mesh.face(corners, colour);
    std::ranges::reverse(corners);
    mesh.face(corners, colour);
}

void add_cord(MeshBuilder& mesh, vec3 from, vec3 to, vec3 aside, Colour colour) {
    add_sheet(mesh, {from - aside, to - aside, to + aside, from + aside}, colour);
}

void add_bauble(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    mesh.ball({.at = at, .radii = vec3{radius}, .colour = colour, .finish = plain, .sides = 4});
}

void add_archway(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour) {
    constexpr int steps = 5;
    const float radius = size.x / 2;
    std::vector<vec3> corners{foot - vec3{radius, 0, 0}, foot + vec3{radius, 0, 0}};
    for (int step = 0; step <= steps; ++step) {
        const float turns = 0.5f * step / steps;
        corners.push_back(
            foot + vec3{radius * wave(turns + 0.25f), size.y + radius * (wave(turns) - 1), 0});
    }
    mesh.face(corners, colour);
}

void add_arched_window(Sketch& sketch, vec3 foot, vec2 size, Colour trim) {
    const auto opening = sketch.place({.at = foot});
    add_archway(sketch.solid, {0, -0.16f, 2 * coat}, size + 0.32f, trim);
    add_archway(sketch.lit, {0, 0, 4 * coat}, size, window_light);
    sketch.solid.panel({0, size.y / 2, 6 * coat}, {0.09f, size.y}, trim);
    sketch.solid.panel({0, size.y - size.x / 2, 6 * coat}, {size.x, 0.09f}, trim);
}

void add_gores(MeshBuilder& mesh, const Gores& gores) {
    for (int side = 0; side < gores.sides; ++side) {
        const auto corner = [&](vec2 step, float aside) {
            const float turns = (side + aside) / gores.sides;
            return gores.at + vec3{step.x * wave(turns), step.y, step.x * wave(turns + 0.25f)};
        };
        const Colour colour = side % 2 == 0 ? gores.colour : gores.stripe.value_or(gores.colour);
        for (std::size_t ring = 1; ring < gores.profile.size(); ++ring) {
            const vec2 low = gores.profile[ring - 1];
            const vec2 high = gores.profile[ring];
            std::vector corners{corner(low, -0.5f), corner(low, 0.5f), corner(high, 0.5f),
                                corner(high, -0.5f)};
            corners.erase(std::ranges::unique(corners).begin(), corners.end());
            mesh.face(corners, colour);
        }
    }
}

void add_lantern(Sketch& sketch, vec3 foot, float height, Colour cap) {
    const auto stood = sketch.place({.at = foot, .scale = vec3{height}});
    add_gores(sketch.lit,
              {.profile = {{0.2f, 0}, {0.36f, 0.68f}}, .colour = window_light, .sides = 4});
    add_gores(sketch.solid, {.profile = {{0.48f, 0.64f}, {0, 1}}, .colour = cap, .sides = 4});
}

void add_pennant(MeshBuilder& mesh, vec3 foot, float height, Colour colour) {
    const auto stood = mesh.place({.at = foot, .scale = vec3{height}});
    add_stick(mesh, {}, {0, 1, 0}, 0.03f, cream);
    add_sheet(mesh, {{0, 0.62f, 0}, {0.6f, 0.78f, 0.1f}, {0, 1, 0}}, colour);
}

void add_clock(Sketch& sketch, vec3 centre, float radius, Colour rim) {
    const auto dial = sketch.place({.at = centre, .scale = {radius, radius, 1}});
    add_disc(sketch.solid, {0, 0, 3 * coat}, vec2{1.18f}, rim, 12);
    add_disc(sketch.lit, {0, 0, 5 * coat}, vec2{1}, cream, 12);
    for (const vec2 hour : benday::circle_points({}, 0.8f, 4)) {
        sketch.lit.panel({hour, 7 * coat}, vec2{0.14f}, cherry);
    }
    add_stroke(sketch.lit, {0.04f, -0.03f}, {-0.42f, 0.28f}, 0.15f, 7 * coat, twilight);
    add_stroke(sketch.lit, {-0.04f, -0.03f}, {0.56f, 0.46f}, 0.11f, 7 * coat, twilight);
}

void add_cone_roundel(Sketch& sketch, vec3 centre, float radius) {
    constexpr Colour enamel = rgb(0x6a62d9);
    add_disc(sketch.lit, centre, vec2{radius}, enamel, 10);
    const auto fitted = sketch.lit.place(
        {.at = centre + vec3{0, -0.06f * radius, 2 * coat}, .scale = {vec2{1.55f * radius}, 1}});
    add_cone_pictogram(sketch.lit, hue::strawberry);
    add_disc(sketch.lit, {0, 0.48f, 2 * coat}, vec2{0.1f}, cherry, 4);
}

void add_swag(Sketch& sketch, const Swag& swag) {
    const auto along = [&](float links) {
        const float share = links / swag.links;
        return glm::mix(swag.from, swag.to, share) - raised({}, 4 * swag.sag * share * (1 - share));
    };
    for (int link = 0; link < swag.links; ++link) {
        const vec3 from = along(link);
        const vec3 to = along(link + 1);
        const vec3 middle = (from + to) / 2.0f;
        if (swag.form == GarlandForm::bulbs) {
            add_cord(sketch.solid, from, to, {0, 0.025f, 0}, twilight);
            add_bauble(sketch.lit, middle - vec3{0, 0.16f, 0}, 0.17f,
                       lighter(rainbow_at(link), 0.4f));
        } else {
            const vec3 tip = middle - raised({}, 0.85f * glm::distance(from, to));
            const auto lamplit = sketch.solid.glow_at_night(with_opacity(rainbow_at(link), 0.6f));
            add_sheet(sketch.solid, {from, tip, to}, rainbow_at(link));
        }
    }
}

void add_crag(MeshBuilder& mesh, vec3 at, vec3 size, int sides, Random& random) {
    const Colour colour = mix(hue::granite, hue::marble, random.uniform(0, 0.5f));
    const float yaw = random.uniform(0, 360);
    const float tilt = random.uniform(5, 12);
    const auto lying = mesh.place({.at = at, .scale = size});
    const auto tilted = mesh.place({.yaw = yaw, .pitch = tilt});
    mesh.lathe({.profile = {{0.56f, -0.45f}, {0.44f, 0.66f}, {0, 1}},
                .colour = colour,
                .sides = sides,
                .smooth = false});
}

void add_pitched(MeshBuilder& mesh, const Pitched& pitched) {
    const float half = pitched.size.x / 2;
    const vec2 ridge{0, pitched.size.y};
    const vec2 edge{half + pitched.overhang, -pitched.overhang * ridge.y / half};
    const vec2 thick{0, 0.12f + 0.4f * pitched.overhang};
    const auto on_walls = mesh.place({.at = pitched.at});
    for (const float side : both_sides) {
        const float z = side * pitched.size.z / 2;
        mesh.face({{-half * side, 0, z}, {half * side, 0, z}, {ridge, z}}, pitched.wall);
        const auto mirrored = on_side(mesh, side);
        mesh.prism({.outline = {edge, edge + thick, ridge + thick, ridge},
                    .depth = pitched.size.z + 2 * pitched.overhang,
                    .colour = pitched.roof});
    }
}

void add_canopy(MeshBuilder& mesh, const Canopy& canopy) {
    const float half = canopy.size.x / canopy.stripes / 2;
    const vec3 left{-half, -canopy.size.y, canopy.size.z};
    const vec3 right{half, -canopy.size.y, canopy.size.z};
    bool is_pale = false;
    for (const float x : spread(canopy.stripes, canopy.size.x)) {
        const Colour cloth = is_pale ? cream : canopy.colour;
        const auto stripe = mesh.place({.at = canopy.top + vec3{x, 0, 0}});
        mesh.face({left, right, {half, 0, 0}, {-half, 0, 0}}, cloth);
        mesh.face({left, left + vec3{half / 2, -half, 0}, right - vec3{half / 2, half, 0}, right},
                  cloth);
        is_pale = !is_pale;
    }
}

} // namespace oddjobs::art::city
