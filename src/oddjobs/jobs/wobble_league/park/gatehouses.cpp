#include "oddjobs/jobs/wobble_league/park/joinery.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"
#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scrap.hpp"
#include "oddjobs/jobs/wobble_league/scenery/toys.hpp"

// Each gatehouse stands behind the origin, which is its door.
namespace oddjobs::wobble_league {
namespace {

constexpr vec2 doorway{2.8f, 4};

/// Two stacks of crushed cars hold up a whole one.
void add_junkyard_gate(MeshBuilder& mesh, benday::Random& random) {
    constexpr std::array wrecks{rgb(0xe8553c), rgb(0x3f7fc9), rgb(0xffb42a), rgb(0x2a9d8f),
                                rgb(0xf7a8c4)};
    mesh.box({.at = {0, -0.5f, -2.2f}, .size = {4, 4.6f, 3.6f}, .colour = material::steel});
    add_archway(mesh, {0, 0, -0.4f}, {doorway.x, 3.9f}, material::gloom);
    std::size_t wreck = 0;
    for (const float side : art::both_sides) {
        for (const float height : art::spread(4, 4)) {
            const Colour paint = wrecks.at(wreck++ % wrecks.size());
            const auto stacked = mesh.place(
                {.at = {2.25f * side, height + 1.5f, -1.8f}, .yaw = random.uniform(-7, 7)});
            mesh.box({.size = {1.6f, 1, 3.4f}, .colour = paint, .top_scale = {0.9f, 0.96f}});
            mesh.panel({0, 0.3f, 1.7f}, {1.3f, 0.16f}, material::steel);
            for (const float lamp : art::both_sides) {
                art::add_disc(mesh, {0.45f * lamp, 0.62f, 1.7f}, vec2{0.16f}, material::lamplight);
            }
        }
    }
    const auto perched = mesh.place({.at = {0, 4.05f, -1.5f}, .roll = 4});
    mesh.box({.at = {0, 0.35f, 0},
              .size = {6.2f, 1, 2.4f},
              .colour = palette::orange,
              .top_scale = {0.95f, 0.95f}});
    mesh.box({.at = {-0.3f, 1.35f, 0},
              .size = {3.6f, 0.9f, 2.1f},
              .colour = palette::glass,
              .top_scale = {0.7f, 0.9f}});
    mesh.box({.at = {-0.3f, 2.25f, 0}, .size = {2.7f, 0.14f, 2}, .colour = palette::orange});
    for (const float x : {-1.9f, 1.9f}) {
        mesh.rod({.from = {x, 0.5f, 0.9f},
                  .to = {x, 0.5f, 1.35f},
                  .radius = 0.58f,
                  .colour = material::rubber,
                  .sides = 10});
        art::add_disc(mesh, {x, 0.5f, 1.35f + art::coat}, vec2{0.28f}, material::steel);
    }
}

/// A whale, whose mouth is the way in.
void add_aquarium_gate(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr Colour skin = rgb(0x4f9fe8);
    mesh.ball({.at = {0, 2.2f, -2.6f}, .radii = {3.4f, 3.5f, 2.6f}, .colour = skin, .sides = 16});
    mesh.rod({.from = {0, 1.5f, -1.5f},
              .to = {0, 1.5f, 0},
              .radius = 2.15f,
              .colour = art::lighter(skin, 0.5f),
              .sides = 16});
    art::add_disc(mesh, {0, 1.5f, art::coat}, vec2{1.8f}, material::throat, 16);
    art::add_disc(mesh, {0, 0.2f, 2 * art::coat}, {1.2f, 0.7f}, material::pink, 12);
    for (const float x : art::spread(5, 2.6f)) {
        const float gum = 1.5f + std::sqrt(3.2f - x * x);
        mesh.face({{x - 0.26f, gum, 0.04f}, {x, gum - 0.6f, 0.04f}, {x + 0.26f, gum, 0.04f}},
                  palette::white);
    }
    for (const float side : art::both_sides) {
        add_googly_eye(mesh, {1.5f * side, 4.3f, -0.95f}, 0.62f);
        const auto mirrored = art::on_side(mesh, side);
        mesh.prism({.at = {2.9f, 0, -2},
                    .outline = {{0, 0.6f}, {1.3f, 0}, {1.1f, 1.2f}, {0, 2.2f}},
                    .depth = 0.4f,
                    .colour = art::darker(skin)});
        mesh.ball({.at = {0.65f, 7, -2.6f},
                   .radii = {0.75f, 0.4f, 0.4f},
                   .colour = material::glint,
                   .sides = 7});
    }
    mesh.rod({.from = {0, 5.5f, -2.6f},
              .to = {0, 7, -2.6f},
              .radius = 0.25f,
              .colour = material::glint});
}

/// A castle of nursery blocks.
void add_tiny_town_gate(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr float block = 1.55f;
    mesh.box({.at = {0, -0.5f, -2.1f}, .size = {3.4f, 5.2f, 3.8f}, .colour = palette::paper});
    add_archway(mesh, {0, 0, -0.2f}, doorway, material::gloom);
    mesh.prism({.at = {0, 4.7f, -2.1f},
                .outline = {{-1.7f, 0}, {1.7f, 0}, {0, 1.5f}},
                .depth = 4,
                .colour = palette::red});
    art::add_disc(mesh, {0, 5.25f, -0.1f + art::coat}, vec2{0.4f}, palette::white, 12);
    std::size_t paint = 0;
    for (const float side : art::both_sides) {
        for (int floor = 0; floor < 3; ++floor) {
            const Colour colour = palette::seats.at(paint++ % palette::seats.size());
            const auto stacked =
                mesh.place({.at = {2.3f * side, block * static_cast<float>(floor), -0.9f},
                            .yaw = floor == 1 ? 9 * side : 0});
            mesh.box({.size = vec3{block}, .colour = colour});
            mesh.panel({0, block / 2, block / 2 + art::coat}, vec2{1.15f}, palette::paper);
            add_flat_star(mesh, {0, block / 2, block / 2 + 2 * art::coat}, 0.5f, colour);
        }
        mesh.box({.at = {2.3f * side, -0.5f, -2.9f},
                  .size = {block, 3.2f, 2.2f},
                  .colour = palette::mint});
        mesh.lathe({.at = {2.3f * side, 3 * block, -0.9f},
                    .profile = {{1.05f, 0}, {0, 2}},
                    .colour = palette::roofs.at(side > 0 ? 0 : 3)});
    }
}

/// A picture house under a giant clapperboard.
void add_film_lot_gate(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr Colour plush = rgb(0xc23a52);
    mesh.box({.at = {0, 0, -2}, .size = {6, 4.4f, 4}, .colour = plush});
    add_archway(mesh, {}, {doorway.x, 3.7f}, material::gloom);
    mesh.box({.at = {0, 4.2f, -1.7f}, .size = {6.6f, 0.7f, 4.4f}, .colour = palette::yellow});
    for (const float x : art::spread(9, 6.4f)) {
        art::add_disc(mesh, {x, 4.55f, 0.5f + art::coat}, vec2{0.19f}, palette::white);
    }
    for (const float side : art::both_sides) {
        art::add_inked_panel(mesh, {2.25f * side, 2, 2 * art::coat}, {1, 1.9f}, palette::paper);
        add_flat_star(mesh, {2.25f * side, 2.1f, 4 * art::coat}, 0.45f, palette::orange);
    }
    mesh.box({.at = {0, 4.9f, -1}, .size = {4.4f, 1.3f, 0.4f}, .colour = material::rubber});
    for (const float roll : {0.0f, 18.0f}) {
        const auto hinged = mesh.place({.at = {-2.2f, 6.2f + roll / 36, -1}, .roll = roll});
        mesh.box({.at = {2.2f, 0, 0}, .size = {4.4f, 0.5f, 0.4f}, .colour = material::rubber});
        for (const float x : art::spread(4, 4.2f)) {
            mesh.face({{x + 1.8f, 0, 0.22f},
                       {x + 2.3f, 0, 0.22f},
                       {x + 2.6f, 0.5f, 0.22f},
                       {x + 2.1f, 0.5f, 0.22f}},
                      palette::white);
        }
    }
}

} // namespace

void build_gatehouses(Plot& plot) {
    constexpr std::array models{add_junkyard_gate, add_aquarium_gate, add_tiny_town_gate,
                                add_film_lot_gate};
    for (std::size_t arena = 0; arena < gates.size(); ++arena) {
        plot.put_structure(models.at(arena), gates.at(arena).door);
    }
    const auto& [junkyard, aquarium, tiny_town, film_lot] = gates;
    plot.put_prop(scrap::add_tyres, junkyard.door + vec2{-4.6f, -3.6f}, 0, 1.3f);
    plot.put_prop(scrap::add_crane, junkyard.door + vec2{3.5f, -7.5f}, -70);
    plot.put_prop(reef::add_coral, aquarium.door + vec2{5.5f, -5.5f}, 0, 1.5f);
    plot.put_prop(toys::add_big_wheel, tiny_town.door + vec2{6, -6}, 0, 1.2f);
    plot.put_prop(scrap::add_caravan, film_lot.door + vec2{8, -6}, 0, 1.3f);
}

} // namespace oddjobs::wobble_league
