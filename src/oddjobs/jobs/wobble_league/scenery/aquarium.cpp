#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;
using art::coat;

void lay_hall(Dressing& dressing) {
    constexpr float tile = 2.5f;
    constexpr benday::ivec2 tiles{12, 7};
    dressing.lay_ground(rgb(0x5cc4c9));
    for (int row = -tiles.y; row < tiles.y; ++row) {
        for (int column = row % 2 - tiles.x; column < tiles.x; column += 2) {
            const vec2 corner = vec2{column, row} * tile;
            const vec2 middle = corner + tile / 2;
            if (std::abs(middle.x) > half_pitch.x - tile ||
                std::abs(middle.y) > half_pitch.y + tile / 2) {
                dressing.ground.patch(benday::rectangle_points(corner, corner + tile),
                                      ground_level + coat / 2, rgb(0x7fd9d4));
            }
        }
    }
}

void add_sandbank(Dressing& dressing, vec2 centre, vec2 radii) {
    std::vector<vec2> corners = benday::circle_points({}, 1, 14);
    for (vec2& corner : corners) {
        corner = centre + corner * radii;
    }
    dressing.ground.patch(corners, ground_level + 1.5f * coat, material::sand);
}

void mark_aquarium_pitch(Dressing& dressing) {
    MeshBuilder& floor = dressing.marks.at(Pitch::floor);
    const Colour ripple = art::darker(dressing.floor, 0.06f);
    for (const vec2 place : art::sprinkle(20, {9.4f, 4.3f}, dressing.random)) {
        for (const float step : art::spread(4, 2)) {
            const auto point = [&](float along) {
                return place + vec2{along, 0.12f * art::wave(along + 0.25f)};
            };
            art::add_stripe(floor, point(step - 0.25f), point(step + 0.25f), 0.09f, coat / 2,
                            ripple);
        }
    }
    MeshBuilder& walls = dressing.marks.at(Pitch::walls);
    for (const WallFace& face : wall_faces()) {
        const auto placed = walls.place(face.placement);
        const float swell = 0.42f * face.height;
        walls.panel({0, swell / 2, coat}, {face.length, swell}, rgb(0x7fd9d4));
        for (const float x : art::spread(static_cast<int>(face.length / 0.9f), face.length)) {
            art::add_disc(walls, {x, swell, coat}, {0.42f, 0.2f}, rgb(0x7fd9d4));
        }
    }
}

void fill_hall(Dressing& dressing) {
    for (const float x : art::spread(11, 88)) {
        dressing.put_structure(reef::add_window_wall, {x, -17});
    }
    for (const float side : both_sides) {
        const auto put = [&](const Dressing::Add& add, vec2 place, float yaw = 0) {
            dressing.put_prop(add, place * vec2{side, 1}, yaw * side);
        };
        add_sandbank(dressing, {20 * side, -8}, {4, 4.2f});
        add_sandbank(dressing, {18 * side, 9}, {5, 3.2f});
        dressing.put_structure(reef::add_column_tank, {18.4f * side, -0.6f});
        dressing.put_structure(reef::add_column_tank, {27 * side, -6});
        dressing.put_structure(side < 0 ? reef::add_lighthouse : reef::add_rocks,
                               {19.8f * side, -10});
        dressing.put_structure(reef::add_rocks, {24 * side, -13}, 30);
        dressing.put_structure(reef::add_rocks, {23 * side, 6}, -40);
        put(side < 0 ? reef::add_treasure : reef::add_anchor, {11.6f, -8.4f}, -20);
        put(reef::add_penguins, {18.8f, -5.4f}, -25);
        put(reef::add_kelp, {17.6f, -8});
        put(reef::add_kelp, {16.4f, 3});
        put(reef::add_clam, {12.4f, 9.2f}, -30);
        put(reef::add_coral, {19.2f, 5});
        put(reef::add_kelp, {20.2f, 8.4f});
        put(reef::add_coral, {15.6f, 10.6f});
        put(art::props::bench.add, {21.5f, -4.5f}, -60);
        put(art::props::market_stall.add, {23.5f, 0.6f}, -50);
        put(reef::add_starfish, {8, 10});
        put(art::props::bench.add, {3.4f, 11}, 180);
    }
}

} // namespace

void dress_aquarium(Dressing& dressing) {
    dressing.stands = rgb(0xf58f9a);
    lay_floor(dressing, rgb(0x86e0b8), rgb(0xa9c4f5));
    lay_hall(dressing);
    mark_aquarium_pitch(dressing);
    fill_hall(dressing);
    build_great_tank(dressing);
    build_pools(dressing);
    MeshBuilder bumper;
    reef::add_pufferfish(bumper);
    dressing.bumper = bumper.build();
}

} // namespace oddjobs::wobble_league
