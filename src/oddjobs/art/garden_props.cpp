#include "oddjobs/art/props.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;
using benday::raised;
using benday::rectangle_points;

constexpr std::array brights{palette::red, palette::blue, palette::orange, material::pink};

void add_pole(MeshBuilder& mesh, vec3 from, vec3 to, Colour colour) {
    mesh.rod({.from = from, .to = to, .radius = 0.07f, .colour = colour, .sides = 4});
}

void add_washing_line(MeshBuilder& mesh, Random& random) {
    constexpr float height = 1.9f;
    constexpr float half = 1.6f;
    for (const float side : both_sides) {
        add_pole(mesh, {half * side, 0, 0}, {half * side, height + 0.1f, 0}, palette::paper);
    }
    add_stripe(mesh, {-half, 0}, {half, 0}, 0.05f, height, palette::ink);
    for (const float x : spread(3, 2.8f)) {
        const float drop = random.uniform(0.6f, 1.1f);
        const auto blown = mesh.place({.at = {x, height, 0}, .pitch = -14});
        mesh.box({.at = {0, -drop, 0},
                  .size = {0.72f, drop, 0.04f},
                  .colour = random.pick(material::petals)});
    }
}

/// A hut 2 m square with a pitched roof.
void add_hut(MeshBuilder& mesh, Colour wall, Colour roof) {
    mesh.prism({.outline = {{-1, 0}, {1, 0}, {1, 1.7f}, {0, 2.4f}, {-1, 1.7f}},
                .depth = 2,
                .colour = wall});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.prism({.outline = {{0, 2.4f}, {1.25f, 1.52f}, {1.25f, 1.68f}, {0, 2.56f}},
                    .depth = 2.4f,
                    .colour = roof});
    }
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        for (const float y : {0.4f, 0.8f, 1.2f}) {
            mesh.panel({0, y, 1 + coat}, {2, 0.04f}, darker(wall, 0.3f));
        }
    }
}

void add_shed(MeshBuilder& mesh, Random& random) {
    const Colour roof = random.pick(palette::roofs);
    add_hut(mesh, material::wood, roof);
    add_inked_panel(mesh, {0, 0.8f, 1 + 3 * coat}, {0.85f, 1.5f}, lighter(roof));
}

void add_kennel(MeshBuilder& mesh, Random& /*random*/) {
    const auto shrunk = mesh.place({.scale = vec3{0.5f}});
    add_hut(mesh, palette::paper, palette::red);
    add_disc(mesh, {0, 0.6f, 1 + 3 * coat}, {0.55f, 0.85f}, palette::ink);
}

void add_gnome(MeshBuilder& mesh, Random& random) {
    mesh.lathe(
        {.profile = {{0.3f, 0}, {0.2f, 0.5f}}, .colour = random.pick(palette::roofs), .sides = 6});
    mesh.ball(
        {.at = {0, 0.56f, 0.06f}, .radii = vec3{0.24f}, .colour = palette::white, .sides = 6});
    const auto tipped = mesh.place({.at = {0, 0.68f, 0}, .pitch = -18});
    mesh.lathe({.profile = {{0.25f, 0}, {0, 0.55f}}, .colour = material::bright_red, .sides = 6});
}

void add_swing(MeshBuilder& mesh, Random& random) {
    constexpr float height = 2.3f;
    const Colour frame = random.pick(brights);
    add_pole(mesh, {-1.3f, height, 0}, {1.3f, height, 0}, frame);
    for (const float side : both_sides) {
        add_pole(mesh, {1.4f * side, 0, 0.8f}, {1.2f * side, height, 0}, frame);
        add_pole(mesh, {1.4f * side, 0, -0.8f}, {1.2f * side, height, 0}, frame);
        mesh.rod({.from = {0.35f * side, 0.6f, 0.25f},
                  .to = {0.35f * side, height, 0},
                  .radius = 0.035f,
                  .colour = palette::ink,
                  .finish = Finish::plain,
                  .sides = 3});
    }
    mesh.box({.at = {0, 0.52f, 0.25f}, .size = {0.9f, 0.09f, 0.4f}, .colour = palette::yellow});
}

void add_beach_ball(MeshBuilder& mesh, vec3 at) {
    mesh.ball({.at = at, .radii = vec3{0.27f}, .colour = palette::red, .sides = 6});
}

void add_sandpit(MeshBuilder& mesh, Random& random) {
    constexpr float height = 0.25f;
    mesh.box({.size = {2.2f, height, 2.2f}, .colour = random.pick(brights)});
    mesh.patch(rectangle_points(vec2{-0.92f}, vec2{0.92f}), height + coat, material::sand);
    mesh.lathe({.at = {-0.3f, height, -0.2f},
                .profile = {{0.36f, 0}, {0.24f, 0.45f}},
                .colour = material::cardboard,
                .sides = 6,
                .smooth = false});
    add_beach_ball(mesh, {0.45f, 0.45f, 0.4f});
}

/// A round rim that is full of water.
void add_basin(MeshBuilder& mesh, vec3 at, vec2 size, Colour rim) {
    const auto placed = mesh.place({.at = at, .scale = {size.x, 1, size.x}});
    mesh.lathe({.profile = {{0.94f, 0}, {1, size.y}}, .colour = rim, .sides = 12, .smooth = false});
    mesh.patch(circle_points({}, 0.84f, 12), size.y + coat, palette::water);
    add_stripe(mesh, {-0.55f, 0.3f}, {-0.15f, 0.52f}, 0.05f, size.y + 2 * coat, material::glint);
    add_stripe(mesh, {0.3f, 0.42f}, {0.6f, 0.15f}, 0.05f, size.y + 2 * coat, material::glint);
}

void add_paddling_pool(MeshBuilder& mesh, Random& random) {
    add_basin(mesh, {}, {1.25f, 0.35f}, random.pick(brights));
    add_beach_ball(mesh, {0.3f, 0.5f, -0.2f});
}

void add_bird_bath(MeshBuilder& mesh, Random& /*random*/) {
    mesh.lathe({.profile = {{0.36f, 0}, {0.14f, 0.25f}, {0.16f, 0.85f}},
                .colour = material::stone,
                .sides = 5});
    add_basin(mesh, {0, 0.85f, 0}, {0.58f, 0.14f}, palette::paper);
}

void add_fountain(MeshBuilder& mesh, Random& /*random*/) {
    const Colour marble = lighter(material::stone, 0.5f);
    add_basin(mesh, {}, {2.2f, 0.55f}, marble);
    mesh.lathe({.profile = {{0.5f, 0.5f}, {0.25f, 1.4f}}, .colour = marble, .sides = 6});
    add_basin(mesh, {0, 1.4f, 0}, {1, 0.25f}, marble);
    mesh.lathe({.profile = {{0.1f, 1.6f}, {0.16f, 2.3f}, {0.48f, 2.45f}, {0.3f, 2.72f}, {0, 2.8f}},
                .colour = material::glint,
                .sides = 6});
}

void add_duck(MeshBuilder& mesh, const Placement& placement) {
    const auto afloat = mesh.place(placement);
    mesh.ball({.radii = {0.26f, 0.2f, 0.36f}, .colour = palette::white, .sides = 6});
    mesh.ball({.at = {0, 0.3f, 0.22f}, .radii = vec3{0.17f}, .colour = palette::white, .sides = 6});
    mesh.patch({{-0.1f, 0.34f}, {0.1f, 0.34f}, {0, 0.58f}}, 0.3f, palette::orange);
}

void add_pond(MeshBuilder& mesh, Random& random) {
    constexpr float surface = 0.14f;
    {
        const auto oval = mesh.place({.scale = {1, 1, 0.78f}});
        add_basin(mesh, {}, {3, surface}, material::sand);
    }
    for (const vec2 place : sprinkle(4, {1.7f, 1.1f}, random)) {
        mesh.patch(circle_points(place, 0.28f, 6), surface + 3 * coat, material::hedge);
    }
    add_duck(mesh, {.at = {-0.8f, surface + 0.1f, 0.1f}, .yaw = 70});
    add_duck(mesh, {.at = {0.9f, surface + 0.1f, -0.4f}, .yaw = -40});
}

void add_parasol(MeshBuilder& mesh, Random& random) {
    constexpr vec3 tip{0, 2.55f, 0};
    constexpr float rim_height = 2.05f;
    constexpr int gores = 8;
    const Colour cloth = random.pick(brights);
    add_pole(mesh, {}, tip, palette::paper);
    mesh.lathe({.profile = {{0.1f, 0.55f}, {0.62f, 0.78f}},
                .colour = palette::white,
                .sides = 8,
                .smooth = false});
    for (const float side : both_sides) {
        mesh.box({.at = {side, 0, 0.2f}, .size = vec3{0.45f}, .colour = cloth});
    }
    mesh.lathe({.profile = {{1.2f, rim_height}, {0, tip.y}},
                .colour = cloth,
                .sides = gores,
                .smooth = false});
    const std::vector<vec2> rim = circle_points({}, 1.2f, gores);
    const auto over_cloth = mesh.place({.at = {0, coat, 0}});
    for (int gore = 0; gore < gores; gore += 2) {
        mesh.face({raised(rim[gore + 1], rim_height), raised(rim[gore], rim_height), tip},
                  palette::paper);
    }
}

void add_picnic(MeshBuilder& mesh, Random& random) {
    const Colour check = random.pick(brights);
    const auto askew = mesh.place({.at = {0, 0.04f, 0}, .yaw = random.uniform(-30, 30)});
    mesh.patch(rectangle_points(vec2{-1}, vec2{1}), 0, palette::paper);
    for (const float line : spread(3, 2)) {
        add_stripe(mesh, {line, -1}, {line, 1}, 0.3f, coat, lighter(check));
        add_stripe(mesh, {-1, line}, {1, line}, 0.3f, 2 * coat, check);
    }
    mesh.box({.at = {0.3f, 0, -0.3f},
              .size = {0.6f, 0.4f, 0.4f},
              .colour = material::wood,
              .top_scale = vec2{1.2f}});
}

} // namespace

const Prop props::washing_line{
    .radius = 1.6f, .height = 2, .add = {"washing-line", add_washing_line}};
const Prop props::shed{.radius = 1.5f, .height = 2.5f, .add = {"shed", add_shed}};
const Prop props::kennel{.radius = 0.8f, .height = 1.3f, .add = {"kennel", add_kennel}};
const Prop props::gnome{.radius = 0.5f, .height = 1.2f, .add = {"gnome", add_gnome}};
const Prop props::bird_bath{.radius = 0.7f, .height = 1, .add = {"bird-bath", add_bird_bath}};
const Prop props::swing{.radius = 1.5f, .height = 2.3f, .add = {"swing", add_swing}};
const Prop props::sandpit{.radius = 1.45f, .height = 0.7f, .add = {"sandpit", add_sandpit}};
const Prop props::paddling_pool{
    .radius = 1.35f, .height = 0.7f, .add = {"paddling-pool", add_paddling_pool}};
const Prop props::parasol{.radius = 1.3f, .height = 2.4f, .add = {"parasol", add_parasol}};
const Prop props::picnic{.radius = 1.35f, .height = 0.4f, .add = {"picnic", add_picnic}};
const Prop props::fountain{.radius = 2.4f, .height = 2.8f, .add = {"fountain", add_fountain}};
const Prop props::pond{.radius = 3, .height = 0.6f, .add = {"pond", add_pond}};

} // namespace oddjobs::art
