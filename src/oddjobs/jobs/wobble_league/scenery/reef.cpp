#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::wobble_league::reef {
namespace {

using namespace art;
using benday::circle_points;
using benday::raised;

constexpr std::array corals{rgb(0xff7f8a), rgb(0xffa04a), rgb(0xc58cff), rgb(0xffd75e),
                            rgb(0xff8fc8)};
constexpr Colour rock = rgb(0x9d97c9);
constexpr Colour deep = rgb(0x3fb4ea);

/// Flat, on a face that looks toward +z.
void add_fish(MeshBuilder& mesh, vec3 at, float size, Random& random) {
    const Colour colour = random.pick(corals);
    const float way = random.pick(both_sides);
    const auto placed = mesh.place({.at = at, .scale = {size * way, size, 1}});
    add_disc(mesh, {}, {0.5f, 0.3f}, colour, 7);
    mesh.face({{-0.35f, 0, 0}, {-0.8f, 0.3f, 0}, {-0.8f, -0.3f, 0}}, colour);
    mesh.panel({0.25f, 0.06f, coat}, vec2{0.1f}, palette::ink);
}

void add_boulder(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    mesh.lathe({.at = at,
                .profile = {{radius, 0}, {0.9f * radius, 0.55f * radius}, {0.45f * radius, radius}},
                .colour = colour,
                .sides = 6,
                .smooth = false});
}

} // namespace

void add_coral(MeshBuilder& mesh, Random& random) {
    const Colour colour = random.pick(corals);
    add_boulder(mesh, {}, 0.6f, rock);
    for (const vec2 way : circle_points({}, 0.6f, 4)) {
        const vec3 tip = raised(way, random.uniform(1.1f, 2));
        mesh.rod({.from = {0, 0.4f, 0}, .to = tip, .radius = 0.15f, .colour = colour, .sides = 4});
        mesh.ball({.at = tip, .radii = vec3{0.25f}, .colour = lighter(colour), .sides = 5});
    }
}

void add_kelp(MeshBuilder& mesh, Random& random) {
    for (const vec2 root : circle_points({}, 0.35f, 4)) {
        const float height = random.uniform(1.5f, 2.8f);
        const auto leaning =
            mesh.place({.at = raised(root), .pitch = 25 * root.y, .roll = -35 * root.x});
        mesh.prism(
            {.outline = {{0, 0}, {0.26f, 0.45f * height}, {0, height}, {-0.26f, 0.55f * height}},
             .depth = 0.08f,
             .colour = mix(palette::green, palette::lawn, height - 1.7f)});
    }
}

void add_rocks(MeshBuilder& mesh, Random& random) {
    add_boulder(mesh, {}, 1.7f, rock);
    add_boulder(mesh, {1.5f, 0, 0.6f}, 1, lighter(rock));
    add_boulder(mesh, {-1.3f, 0, 0.9f}, 0.75f, darker(rock, 0.1f));
    const auto on_top = mesh.place({.at = {0, 1.5f, 0}, .scale = vec3{0.7f}});
    add_coral(mesh, random);
}

void add_starfish(MeshBuilder& mesh, Random& random) {
    const Colour colour = random.pick(corals);
    for (const float yaw : spread(5, 360)) {
        add_horn(mesh, {.at = {0, 0.1f, 0}, .yaw = yaw, .pitch = 90, .scale = {1, 1, 0.5f}},
                 {0.26f, 0.75f}, colour);
    }
}

void add_clam(MeshBuilder& mesh, Random& /*random*/) {
    for (const float pitch : {0.0f, -65.0f}) {
        const auto hinged = mesh.place({.at = {0, 0.2f, -0.7f}, .pitch = pitch});
        mesh.ball({.at = {0, 0, 0.7f},
                   .radii = {0.9f, 0.2f, 0.75f},
                   .colour = pitch == 0 ? rgb(0xffc4d6) : rgb(0xe6b8ff),
                   .sides = 8});
    }
    mesh.ball({.at = {0, 0.55f, 0.1f}, .radii = vec3{0.28f}, .colour = palette::white, .sides = 7});
}

void add_treasure(MeshBuilder& mesh, Random& /*random*/) {
    mesh.box({.size = {1.6f, 0.8f, 1}, .colour = material::bark});
    mesh.ball(
        {.at = {0, 0.8f, 0}, .radii = {0.72f, 0.3f, 0.42f}, .colour = palette::yellow, .sides = 7});
    for (const float x : spread(2, 2.2f)) {
        mesh.panel({x, 0.4f, 0.5f + coat}, {0.16f, 0.8f}, palette::yellow);
    }
    const auto open = mesh.place({.at = {0, 0.8f, -0.5f}, .pitch = -100});
    mesh.box({.at = {0, 0, 0.5f}, .size = {1.6f, 0.3f, 1}, .colour = material::bark});
}

void add_anchor(MeshBuilder& mesh, Random& /*random*/) {
    constexpr Colour iron = rgb(0x5b6aa8);
    const auto leaning = mesh.place({.at = {0, 0.2f, 0}, .pitch = -14, .roll = 12});
    mesh.rod({.to = {0, 2.8f, 0}, .radius = 0.17f, .colour = iron});
    mesh.rod({.from = {-0.7f, 2.2f, 0}, .to = {0.7f, 2.2f, 0}, .radius = 0.13f, .colour = iron});
    mesh.ball({.at = {0, 2.9f, 0}, .radii = {0.34f, 0.34f, 0.14f}, .colour = iron, .sides = 7});
    for (const float side : both_sides) {
        mesh.rod({.to = {1.1f * side, 0.6f, 0}, .radius = 0.17f, .colour = iron});
        add_horn(mesh, {.at = {1.05f * side, 0.5f, 0}, .roll = -20 * side}, {0.3f, 0.65f}, iron);
    }
}

void add_column_tank(MeshBuilder& mesh, Random& random) {
    constexpr int sides = 8;
    constexpr float radius = 1.2f;
    const auto add_drum = [&](float width, vec2 span, Colour colour) {
        mesh.lathe({.profile = {{width, span.x}, {width, span.y}},
                    .colour = colour,
                    .sides = sides,
                    .smooth = false});
    };
    add_drum(radius + 0.2f, {0, 0.6f}, palette::paper);
    add_drum(radius, {0.6f, 3.3f}, palette::water);
    add_drum(radius + 0.15f, {3.3f, 3.55f}, palette::paper);
    mesh.patch(circle_points({}, radius - 0.1f, sides), 3.55f + coat, palette::glass);
    for (const float yaw : spread(4, 180)) {
        const auto facet = mesh.place({.yaw = yaw});
        for (const float height : {1.0f, 2.2f}) {
            const float y = height + random.uniform(0, 0.8f);
            add_fish(mesh, {0, y, 0.924f * radius + coat}, 0.5f, random);
        }
    }
}

void add_lighthouse(MeshBuilder& mesh, Random& /*random*/) {
    add_boulder(mesh, {}, 1.8f, rock);
    for (int band = 0; band < 4; ++band) {
        const auto step = static_cast<float>(band);
        mesh.lathe({.profile = {{1.05f - 0.1f * step, 1 + 0.8f * step},
                                {0.95f - 0.1f * step, 1.8f + 0.8f * step}},
                    .colour = band % 2 == 0 ? palette::white : palette::red});
    }
    mesh.lathe(
        {.profile = {{0.95f, 4.2f}, {0.95f, 4.35f}}, .colour = material::iron, .smooth = false});
    mesh.lathe({.profile = {{0.5f, 4.3f}, {0.5f, 5}}, .colour = material::lamplight});
    mesh.lathe({.profile = {{0.8f, 5}, {0, 5.7f}}, .colour = palette::red, .smooth = false});
}

void add_penguins(MeshBuilder& mesh, Random& random) {
    mesh.lathe({.profile = {{1.6f, 0}, {1.45f, 0.35f}},
                .colour = rgb(0xeaf8ff),
                .sides = 6,
                .smooth = false});
    for (const vec2 place : circle_points({}, 0.7f, 3)) {
        const auto stood = mesh.place({.at = raised(place, 0.35f), .yaw = random.uniform(-35, 35)});
        mesh.ball({.at = {0, 0.55f, 0},
                   .radii = {0.36f, 0.6f, 0.34f},
                   .colour = material::rubber,
                   .sides = 7});
        mesh.ball({.at = {0, 0.5f, 0.13f},
                   .radii = {0.27f, 0.45f, 0.27f},
                   .colour = palette::white,
                   .finish = Finish::plain,
                   .sides = 6});
        add_horn(mesh, {.at = {0, 0.92f, 0.2f}, .pitch = 90}, {0.1f, 0.3f}, palette::orange);
    }
}

void add_window_wall(MeshBuilder& mesh, Random& random) {
    constexpr float face = 0.5f + 2 * coat;
    mesh.box({.size = {8, 9, 1}, .colour = rgb(0x4a63b8)});
    mesh.box({.at = {4, 0, 0.3f}, .size = {0.9f, 9, 1}, .colour = rgb(0x8fa5e8)});
    add_inked_panel(mesh, {0, 3.2f, face}, {6.2f, 5}, deep);
    mesh.panel({0, 1, face + coat}, {6.2f, 0.6f}, material::sand);
    for (const float x : spread(5, 6)) {
        const float height = random.uniform(1.8f, 3.4f);
        mesh.face({{x - 0.25f, 1, face + 2 * coat},
                   {x + 0.25f, 1, face + 2 * coat},
                   {x + 0.1f, height, face + 2 * coat}},
                  palette::green);
    }
    for (const vec2 place : sprinkle(6, {2.3f, 1.4f}, random)) {
        const float depth = face + coat * random.uniform(3, 6);
        add_fish(mesh, {place.x, 3.4f + place.y, depth}, 0.8f, random);
    }
}

void add_pufferfish(MeshBuilder& mesh) {
    constexpr Colour skin = rgb(0xffd75e);
    mesh.ball({.colour = skin, .sides = 12});
    for (const float pitch : {-15.0f, -50.0f, -90.0f, -130.0f}) {
        for (const float roll : spread(pitch > -20 ? 4 : 5, 200)) {
            const auto aimed = mesh.place({.pitch = pitch, .roll = roll});
            add_horn(mesh, {.at = {0, 0.92f, 0}}, {0.14f, 0.34f}, palette::orange);
        }
    }
    for (const float side : both_sides) {
        const auto socket = mesh.place({.yaw = 28 * side, .pitch = -32});
        mesh.ball(
            {.at = {0, 0, 0.88f}, .radii = vec3{0.27f}, .colour = palette::white, .sides = 8});
        add_disc(mesh, {0, 0, 1.16f}, vec2{0.12f}, palette::ink);
    }
    mesh.ball(
        {.at = {0, 0.12f, 0.98f}, .radii = {0.22f, 0.15f, 0.14f}, .colour = corals[0], .sides = 7});
}

} // namespace oddjobs::wobble_league::reef
