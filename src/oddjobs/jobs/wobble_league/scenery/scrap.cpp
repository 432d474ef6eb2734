#include "oddjobs/jobs/wobble_league/scenery/scrap.hpp"

#include "oddjobs/art/vehicle_parts.hpp"

namespace oddjobs::wobble_league::scrap {
namespace {

using namespace art;

constexpr std::array enamels{rgb(0xe8705c), rgb(0x5f9fe0), rgb(0x62c9a8), rgb(0xffc857),
                             rgb(0xf7a8c4), rgb(0xa48be0), rgb(0xfff0d0)};
constexpr Colour rust = rgb(0xb8683f);

void add_tyre(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{0.5f, 0}, {0.6f, 0.17f}, {0.5f, 0.34f}},
                .colour = rgb(0x575273),
                .sides = 8,
                .smooth = false});
    mesh.patch(benday::circle_points({}, 0.29f, 6), 0.34f + coat, palette::ink);
}

/// Leaning any way, as dropped.
Placement tossed(vec3 at, float lean, Random& random) {
    Placement placement{.at = at};
    placement.yaw = random.uniform(0, 360);
    placement.pitch = random.uniform(-lean, lean);
    placement.roll = random.uniform(-lean, lean);
    return placement;
}

void add_piece(MeshBuilder& mesh, const Placement& placement, Random& random) {
    const Colour paint = random.pick(enamels);
    const int kind = random.below(4);
    if (kind == 0) {
        add_tyre(mesh, placement);
        return;
    }
    const auto placed = mesh.place(placement);
    if (kind == 1) {
        mesh.rod(
            {.from = {-0.5f, 0.3f, 0}, .to = {0.5f, 0.3f, 0}, .radius = 0.36f, .colour = paint});
    } else if (kind == 2) {
        mesh.box({.size = {1.3f, 0.12f, 0.9f}, .colour = paint});
    } else {
        mesh.box({.size = {0.8f, 0.65f, 0.6f}, .colour = paint});
        mesh.panel({0, 0.33f, 0.3f + coat}, {0.56f, 0.42f}, palette::glass);
    }
}

} // namespace

void add_tyres(MeshBuilder& mesh, Random& random) {
    const int count = random.between(2, 4);
    for (int tyre = 0; tyre < count; ++tyre) {
        const vec2 slip = sprinkle(1, vec2{0.1f}, random).front();
        add_tyre(mesh, {.at = benday::raised(slip, 0.34f * static_cast<float>(tyre))});
    }
    add_tyre(mesh, {.at = {0.95f, 0.25f, 0.3f}, .roll = -38});
}

void add_tractor_tyres(MeshBuilder& mesh) {
    for (const float height : {-0.6f, -0.05f, 0.5f}) {
        add_tyre(mesh, {.at = {0, height, 0}, .yaw = 40 * height, .scale = vec3{1.65f}});
    }
    mesh.lathe(
        {.profile = {{0.55f, 1.06f}, {0.4f, 1.2f}}, .colour = palette::yellow, .smooth = false});
}

void add_crushed_cars(MeshBuilder& mesh, Random& random) {
    constexpr float thickness = 0.85f;
    const int count = random.between(2, 4);
    for (int car = 0; car < count; ++car) {
        const Colour paint = random.pick(enamels);
        const float yaw = random.uniform(-12, 12);
        const auto placed =
            mesh.place({.at = {0, thickness * static_cast<float>(car), 0}, .yaw = yaw});
        mesh.box({.size = {3.8f, 0.55f, 1.7f}, .colour = paint});
        mesh.box({.at = {-0.2f, 0.55f, 0},
                  .size = {2.2f, 0.3f, 1.6f},
                  .colour = paint,
                  .top_scale = {0.8f, 1},
                  .top_shift = {yaw / 60, 0}});
        mesh.panel({-0.2f, 0.69f, 0.8f + coat}, {1.4f, 0.16f}, palette::glass);
        add_disc(mesh, {0.2f, 0.3f, 0.85f + coat}, {0.35f, 0.15f}, rust, 5);
        for (const float end : both_sides) {
            add_disc(mesh, {1.2f * end, 0.2f, 0.85f + coat}, {0.36f, 0.2f}, material::rubber, 6);
        }
    }
}

void add_white_goods(MeshBuilder& mesh, Random& random) {
    const Colour fridge = lighter(random.pick(enamels), 0.5f);
    mesh.box({.at = {-0.55f, 0, 0}, .size = {0.95f, 1.8f, 0.8f}, .colour = fridge});
    mesh.panel({-0.55f, 1.2f, 0.4f + coat}, {0.95f, 0.05f}, palette::ink);
    mesh.panel({-0.25f, 0.85f, 0.4f + coat}, {0.07f, 0.4f}, palette::ink);
    const auto askew = mesh.place({.at = {0.6f, 0, 0.2f}, .yaw = -18});
    mesh.box({.size = {0.95f, 1, 0.85f}, .colour = palette::white});
    add_disc(mesh, {0, 0.45f, 0.425f + coat}, vec2{0.34f}, palette::ink);
    add_disc(mesh, {0, 0.45f, 0.425f + 2 * coat}, vec2{0.26f}, palette::glass);
}

void add_pipes(MeshBuilder& mesh, Random& random) {
    const Colour paint = random.pick(enamels);
    for (const vec2 end : {vec2{-0.36f, 0.34f}, vec2{0.36f, 0.34f}, vec2{0, 0.93f}}) {
        mesh.rod({.from = {end, -1.2f},
                  .to = {end, 1.2f},
                  .radius = 0.36f,
                  .colour = paint,
                  .sides = 7});
        add_disc(mesh, {end, 1.2f + coat}, vec2{0.24f}, palette::ink, 7);
    }
}

void add_bath(MeshBuilder& mesh, Random& /*random*/) {
    mesh.box({.size = {1.6f, 0.7f, 0.7f}, .colour = palette::white, .top_scale = {1.25f, 1.4f}});
    mesh.patch(benday::rectangle_points({-0.86f, -0.36f}, {0.86f, 0.36f}), 0.7f + coat,
               palette::water);
    mesh.ball({.at = {0.2f, 0.8f, 0},
               .radii = {0.24f, 0.15f, 0.17f},
               .colour = palette::yellow,
               .sides = 6});
    mesh.ball({.at = {0.36f, 1, 0}, .radii = vec3{0.12f}, .colour = palette::yellow, .sides = 6});
}

void add_litter(MeshBuilder& mesh, Random& random) {
    for (const vec2 place : sprinkle(2, {1, 0.5f}, random)) {
        add_piece(mesh, tossed(benday::raised(place), 10, random), random);
    }
}

void add_mound(MeshBuilder& mesh, Random& random) {
    constexpr float radius = 3.2f;
    constexpr float height = 2.7f;
    mesh.lathe({.profile = {{radius, 0}, {0.55f * radius, 0.55f * height}, {0.3f, height}},
                .colour = rgb(0xc49a86),
                .sides = 8,
                .smooth = false});
    for (const float out : {0.15f, 0.5f, 0.85f}) {
        const int count = 1 + static_cast<int>(10 * out);
        for (const vec2 place : benday::circle_points({}, out * radius, count)) {
            const vec3 at = benday::raised(place, height * (1.02f - out));
            add_piece(mesh, tossed(at, 35, random), random);
        }
    }
}

void add_crane(MeshBuilder& mesh, Random& /*random*/) {
    constexpr Colour paint = rgb(0xffb42a);
    constexpr vec3 tip{0, 9.5f, 3.6f};
    for (const float side : both_sides) {
        add_profile(mesh, {.x = 1.1f * side,
                           .width = 0.7f,
                           .outline = {{-1.5f, 0},
                                       {1.5f, 0},
                                       {1.9f, 0.45f},
                                       {1.5f, 0.85f},
                                       {-1.5f, 0.85f},
                                       {-1.9f, 0.45f}},
                           .colour = material::rubber});
        mesh.rod({.from = {0.4f * side, 1.6f, 0.6f},
                  .to = tip,
                  .radius = 0.15f,
                  .colour = paint,
                  .sides = 4});
    }
    mesh.box({.at = {0, 0.8f, -0.3f}, .size = {2.5f, 0.9f, 2.9f}, .colour = paint});
    add_cabin(
        mesh,
        {.at = {0, 1.7f, -0.5f}, .size = {1.9f, 1.1f, 1.7f}, .front_rake = 0.3f, .colour = paint});
    mesh.rod(
        {.from = {0, 2.8f, -1}, .to = tip, .radius = 0.04f, .colour = palette::ink, .sides = 3});
}

void add_caravan(MeshBuilder& mesh, Random& /*random*/) {
    constexpr float front = 1.1f + coat;
    mesh.prism(
        {.outline =
             {{-2, 0.4f}, {2, 0.4f}, {2.2f, 1.4f}, {1.7f, 2.5f}, {-1.7f, 2.5f}, {-2.2f, 1.4f}},
         .depth = 2.2f,
         .colour = palette::paper});
    mesh.panel({0, 0.95f, front}, {4.15f, 0.35f}, enamels[2]);
    add_inked_panel(mesh, {-0.8f, 1.7f, front + coat}, {1.3f, 0.7f}, palette::glass);
    add_inked_panel(mesh, {1, 1.3f, front + 2 * coat}, {0.8f, 1.6f}, enamels[0]);
    mesh.rod(
        {.from = {-1, 2.4f, 0}, .to = {-1, 3.2f, 0}, .radius = 0.13f, .colour = material::steel});
    const auto turned = mesh.place({.yaw = -90});
    add_wheel(mesh, {1.05f, 0.42f, 0.5f}, 0.43f, 0.3f, 8);
}

void add_fence(MeshBuilder& mesh, Random& random) {
    for (const float x : spread(4, 6)) {
        const Colour paint = mix(random.pick(enamels), material::steel, 0.45f);
        const float height = random.uniform(2.8f, 3.4f);
        mesh.box({.at = {x, 0, 0}, .size = {1.5f, height, 0.14f}, .colour = paint});
        for (const float rib : spread(3, 1.5f)) {
            mesh.panel({x + rib, height / 2, 0.07f + coat}, {0.1f, height}, darker(paint, 0.16f));
        }
    }
}

} // namespace oddjobs::wobble_league::scrap
