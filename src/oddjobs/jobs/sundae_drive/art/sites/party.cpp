#include "oddjobs/jobs/sundae_drive/art/sites/party.hpp"

#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

constexpr float table_top = 1.1f;
constexpr float table_z = -2.5f;

/// It is lit, and has a glint toward +z.
void add_party_balloon(MeshBuilder& lit, vec3 at, float radius, Colour colour, int sides) {
    const auto blown = lit.place({.at = at, .scale = vec3{1, 1.1f, 1} * radius});
    lit.lathe({.profile = {{0, -1}, {0.75f, -0.55f}, {1.05f, 0.15f}, {0.72f, 0.76f}, {0, 0.94f}},
               .colour = colour,
               .finish = plain,
               .sides = sides});
    const auto glancing = lit.place({.yaw = -22, .pitch = -28});
    add_disc(lit, {0, 0, 1}, {0.15f, 0.24f}, lighter(colour, 0.8f), 4);
}

struct BalloonBunch {
    vec3 knot{};
    float height = 4; ///< Of the middle of its lower balloons.
    float radius = 0.45f;
    int count = 3;
    int sides = 5;
};

/// A ring of balloons, with one more above it.
void add_balloon_bunch(Sketch& sketch, const BalloonBunch& bunch, int first_colour) {
    std::vector<vec3> places{{0, 1.5f * bunch.radius, 0}};
    for (const vec2 place : benday::circle_points({}, 1.15f * bunch.radius, bunch.count - 1)) {
        places.push_back(raised(place, 0.25f * place.x));
    }
    int colour = first_colour;
    for (const vec3 place : places) {
        const vec3 at = raised(on_ground(bunch.knot), bunch.height) + place;
        add_party_balloon(sketch.lit, at, bunch.radius, rainbow_at(colour++), bunch.sides);
        add_sheet(sketch.lit, {at, bunch.knot - vec3{0.04f, 0, 0}, bunch.knot + vec3{0.04f, 0, 0}},
                  cream);
    }
}

void add_balloon_arch(MeshBuilder& lit) {
    constexpr int count = 11;
    for (int index = 0; index < count; ++index) {
        const float turns = 0.5f * index / (count - 1);
        const vec3 at{2.5f * wave(turns + 0.25f), 1.55f + 3.2f * wave(turns), -3.05f};
        add_party_balloon(lit, at, 0.56f, rainbow_at(index), 5);
    }
}

/// Three tiers and their candles, above the origin.
void add_birthday_cake(Sketch& sketch) {
    constexpr std::array sponges{hue::strawberry, hue::mint, hue::strawberry};
    constexpr float tier = 0.45f;
    float radius = 0.9f;
    float height = 0;
    for (const Colour sponge : sponges) {
        const vec3 at{0, height, 0};
        add_gores(sketch.lit, {at, {{radius, 0}, {radius, 0.3f}}, sponge, dusky(sponge, 0.1f)});
        add_gores(sketch.lit, {at, {{radius + 0.05f, 0.28f}, {radius, tier}, {0, tier}}, cream});
        radius -= 0.22f;
        height += tier;
    }
    for (const vec2 place : benday::circle_points({}, 0.27f, 3)) {
        add_stick(sketch.lit, raised(place, height), raised(place, height + 0.4f), 0.06f,
                  hue::blue);
        sketch.lit.lathe({raised(place, height + 0.4f),
                          {{0, 0}, {0.11f, 0.1f}, {0, 0.34f}},
                          hue::lemon,
                          plain,
                          4});
    }
}

void add_present(MeshBuilder& mesh, vec3 foot, float size, Random& random) {
    const Colour paper = random.pick(hue::rainbow);
    const float yaw = random.uniform(-25, 25);
    const auto stood = mesh.place({.at = foot, .yaw = yaw, .scale = vec3{size}});
    {
        const auto candlelit = mesh.glow_at_night(with_opacity(paper, 0.7f));
        add_block(mesh, {}, {1, 0.85f, 1}, paper);
    }
    const auto ribbon = mesh.glow_at_night(with_opacity(cream, 0.7f));
    add_stripe(mesh, {0, -0.5f}, {0, 0.5f}, 0.2f, 0.87f, cream);
    add_stripe(mesh, {-0.5f, 0}, {0.5f, 0}, 0.2f, 0.87f, cream);
    for (const float turn : {0.0f, 90.0f, 270.0f}) {
        const auto side = mesh.place({.yaw = turn});
        mesh.panel({0, 0.43f, 0.52f}, {0.2f, 0.86f}, cream);
    }
    for (const float side : both_sides) {
        add_sheet(mesh, {{0, 0.87f, 0}, {0.42f * side, 0.95f, 0}, {0.28f * side, 1.28f, 0}}, cream);
    }
}

void add_party_table(Sketch& sketch, Colour cloth, Random& random) {
    MeshBuilder& mesh = sketch.solid;
    const auto at_back = sketch.place({.at = {0, 0, table_z}});
    {
        const auto candlelit = mesh.glow_at_night(with_opacity(lighter(cloth), 0.6f));
        mesh.box({.at = {0, buried, 0}, .size = {8, table_top - buried, 1.9f}, .colour = cloth});
        for (const float side : both_sides) {
            const auto face = mesh.place({.scale = {1, 1, side}});
            const auto linen = mesh.glow_at_night(with_opacity(cream, 0.6f));
            add_canopy(mesh, {{0, table_top + 0.03f, 0}, {8.06f, 0, 1}, 9, lighter(cloth, 0.55f)});
        }
    }
    const auto on_table = sketch.place({.at = {0, table_top + 0.03f, 0}});
    add_birthday_cake(sketch);
    add_present(mesh, {-3.3f, 0, 0.3f}, 0.95f, random);
    add_present(mesh, {-1.7f, 0, 0.4f}, 0.6f, random);
    add_present(mesh, {3.3f, 0, 0.35f}, 0.8f, random);
    for (const float x : {1.45f, 2.1f}) {
        add_gores(mesh, {{x, 0, 0.55f}, {{0.25f, 0}, {0, 0.65f}}, hue::violet, hue::lemon, 6});
    }
}

} // namespace

void add_party(Sketch& sketch, const Style& /*style*/, Random& random) {
    constexpr vec3 pole_top{4.35f, 6.2f, -1.65f};
    constexpr vec3 mast_top{0, 7.8f, -3.35f};
    const Colour cloth = random.pick(std::array{hue::coral, hue::blue, hue::violet});
    MeshBuilder& mesh = sketch.solid;
    add_party_table(sketch, cloth, random);
    add_balloon_arch(sketch.lit);
    add_stick(mesh, {0, buried, mast_top.z}, mast_top, 0.08f, cream);
    add_balloon_bunch(sketch, {mast_top, 11.5f, 0.99f, 5, 7}, 0);
    for (const float side : both_sides) {
        const auto mirrored = sketch.place({.scale = {side, 1, 1}});
        add_stick(mesh, raised(on_ground(pole_top), buried), pole_top, 0.11f, cream);
        add_swag(sketch, {pole_top, mast_top, 0.3f, 5, GarlandForm::bulbs});
        add_balloon_bunch(sketch, {{3.55f, table_top, -2.7f}, 4.1f}, random.below(6));
    }
    add_swag(sketch, {pole_top * vec3{-1, 1, 1}, pole_top, 0.35f, 13});
}

} // namespace oddjobs::art::city
