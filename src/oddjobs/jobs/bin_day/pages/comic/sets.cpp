#include "oddjobs/jobs/bin_day/pages/comic/sets.hpp"

#include "oddjobs/art/barriers.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::MeshBuilder;
using benday::Random;

constexpr float set_length = 96;
constexpr float half_road = 5.5f;
constexpr float garden_edge = -8.5f;
constexpr float building_line = -11;

void add_band(MeshBuilder& mesh, float from_z, float to_z, benday::Colour colour) {
    mesh.patch(benday::rectangle_points({-set_length, from_z}, {set_length, to_z}), 0, colour);
}

/// The buildings stand shoulder to shoulder, over and over.
void add_row(MeshBuilder& mesh, std::span<const art::Building* const> row, Random& random) {
    constexpr float gap = 2.2f;
    float left = -set_length / 2;
    for (std::size_t index = 0; left < set_length / 2; ++index) {
        const art::Building& building = *row[index % row.size()];
        const auto plot = mesh.place(
            {.at = {left + building.size.x / 2, 0, building_line - building.size.y / 2}});
        building.add(mesh, building, random);
        left += building.size.x + gap;
    }
}

void add_line_of(MeshBuilder& mesh, const art::Prop& prop, int count, float z, Random& random) {
    for (const float x : art::spread(count, set_length)) {
        const auto spot = mesh.place({.at = {x, 0, z}});
        prop.add(mesh, random);
    }
}

/// Trees and hills, which hide the horizon.
void add_distance(MeshBuilder& mesh, Random& random) {
    add_line_of(mesh, art::props::tree, 22, -24, random);
    for (const float x : art::spread(7, 2 * set_length)) {
        const float height = random.uniform(6, 11);
        mesh.ball({.at = {x, 0, -52},
                   .radii = {24, height, 10},
                   .colour = art::lighter(art::material::hedge, 0.3f),
                   .sides = 20});
    }
}

} // namespace

ComicSet make_town_set() {
    namespace buildings = art::buildings;
    MeshBuilder ground;
    add_band(ground, -half_road, 40, palette::road);
    add_band(ground, -60, garden_edge, palette::lawn);
    ground.box({.at = {0, -0.05f, (garden_edge - half_road) / 2},
                .size = {2 * set_length, 0.2f, -garden_edge - half_road},
                .colour = palette::pavement});
    for (const float x : art::spread(24, set_length)) {
        art::add_stripe(ground, {x - 1, 0}, {x + 1, 0}, 0.2f, art::coat, palette::yellow);
    }

    MeshBuilder scenery;
    Random random("comic", "town");
    add_row(scenery,
            std::array{&buildings::gabled_house, &buildings::cottage, &buildings::bakery,
                       &buildings::bungalow, &buildings::greengrocer, &buildings::villa},
            random);
    add_line_of(scenery, art::props::lamp, 8, -6.2f, random);
    add_line_of(scenery, art::props::bush, 17, -9.8f, random);
    add_distance(scenery, random);
    const auto fence = scenery.place({.at = {0, 0, garden_edge}});
    art::add_barrier(scenery, art::Barrier::pickets, -set_length / 2, set_length / 2);
    return {ground.build(), scenery.build()};
}

ComicSet make_village_set() {
    namespace village = art::village;
    constexpr benday::Colour lane = benday::rgb(0xd3a56c);
    MeshBuilder ground;
    Random random("comic", "village");
    add_band(ground, -half_road, 40, lane);
    add_band(ground, -60, -half_road, palette::lawn);
    for (const benday::vec2 stone : art::sprinkle(160, {set_length / 3, half_road}, random)) {
        ground.patch(benday::circle_points(stone + benday::vec2{0, 1}, 0.2f, 6), art::coat,
                     art::darker(lane, 0.12f));
    }

    MeshBuilder scenery;
    add_row(scenery,
            std::array{&village::cottage, &village::tower, &village::round_hut, &village::tavern,
                       &village::bakehouse, &village::jettied_house, &village::windmill},
            random);
    add_line_of(scenery, village::torch, 8, -6.2f, random);
    add_line_of(scenery, village::sheep, 10, -7.2f, random);
    add_distance(scenery, random);
    const auto fence = scenery.place({.at = {0, 0, garden_edge}});
    art::add_barrier(scenery, art::Barrier::wattle, -set_length / 2, set_length / 2);
    return {ground.build(), scenery.build()};
}

} // namespace oddjobs::bin_day
