#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;

constexpr float water_level = -0.6f;
constexpr float pool_bed = -2.6f;
constexpr vec2 half_pool{17.5f, 11.2f};
constexpr float poolside = -0.2f;

/// The raft floats in a pool, with tiled sides round it on which all else stands.
void build_pool(Dressing& dressing) {
    constexpr Colour tiles = rgb(0x7fd9d4);
    constexpr float tile = 2.5f;
    dressing.distance = rgb(0x5cc4c9);
    dressing.level = poolside;
    const std::vector<vec2> inner = benday::rectangle_points(-half_pool, half_pool);
    const std::vector<vec2> outer = benday::rectangle_points({-42, -28}, {42, 22});
    MeshBuilder basin;
    basin.patch(inner, pool_bed, rgb(0x3fb4ea));
    for (std::size_t corner = 0; corner < inner.size(); ++corner) {
        const std::size_t next = (corner + 1) % inner.size();
        dressing.ground.patch({outer[corner], outer[next], inner[next], inner[corner]}, poolside,
                              dressing.distance);
        basin.face({raised(inner[corner], pool_bed), raised(inner[next], pool_bed),
                    raised(inner[next], poolside), raised(inner[corner], poolside)},
                   tiles);
        basin.rod({.from = raised(inner[corner], poolside),
                   .to = raised(inner[next], poolside),
                   .radius = 0.22f,
                   .colour = palette::white,
                   .sides = 4});
    }
    for (int row = -7; row < 7; ++row) {
        for (int column = row % 2 - 12; column < 12; column += 2) {
            const Zone square{(vec2{column, row} + 0.5f) * tile, vec2{tile / 2}};
            if (!Zone{{}, half_pool}.holds(square.centre, tile / 2 - 0.01f)) {
                dressing.lay(square.corners(), tiles);
            }
        }
    }
    dressing.unbaked.push_back({.mesh = basin.build(), .surface = benday::Surface::ground});
    basin.patch(inner, water_level, rgb(0x22c9d8));
    dressing.unbaked.push_back({.mesh = basin.build(), .surface = benday::Surface::water});
    dressing.probe = benday::Probe{.at = {0, 1, -9}, .sky = palette::glass};
}

/// Planks, on a ring of barrels. A rope round the edge keeps the ball aboard.
void build_raft(Dressing& dressing) {
    constexpr float plank = 1.15f;
    constexpr float length = 6.8f;
    const Plan& plan = dressing.plan;
    for (const float z : art::spread(15, 15 * plank)) {
        const float stagger = dressing.random.uniform(-length / 2, length / 2);
        for (const float x : art::spread(5, 5 * length)) {
            // Most planks are the bare floor between seams, since every layer is shaded in full.
            if (dressing.random.percent(30)) {
                dressing.mark_floor(Zone{{x + stagger, z}, vec2{length, plank} / 2.0f}.corners(),
                                    mix(plan.floor, material::wood, 0.25f));
            }
            dressing.mark_floor(Zone{{x + stagger + length / 2, z}, {0.04f, plank / 2}}.corners(),
                                plan.wall, 1);
        }
        dressing.mark_floor(Zone{{0, z + plank / 2}, {half_pitch.x, 0.04f}}.corners(), plan.wall,
                            1);
    }
    add_skirts(dressing, plan.wall, -1.5f);
    bool is_red = false;
    for (const Edge& edge : plan.edges()) {
        const vec2 out = edge.outward() * 0.3f;
        is_red = !is_red;
        dressing.deck.rod({.from = raised(edge.from + out, -0.2f),
                           .to = raised(edge.to + out, -0.2f),
                           .radius = 0.38f,
                           .colour = is_red ? rgb(0xff8f70) : palette::white,
                           .sides = 7});
    }
}

void fill_hall(Dressing& dressing) {
    for (const float x : art::spread(11, 88)) {
        dressing.put_structure(reef::add_window_wall, {x, -18});
    }
    for (const float side : both_sides) {
        const auto put = [&](const Dressing::Add& add, vec2 place, float yaw = 0) {
            dressing.put_prop(add, place * vec2{side, 1}, yaw * side);
        };
        add_stand(dressing, {{14.6f * side, 0.4f, -11.8f}, 8, rgb(0xf58f9a)});
        dressing.put_structure(reef::add_column_tank, {20 * side, 0.6f});
        dressing.put_structure(reef::add_column_tank, {27 * side, -6});
        dressing.put_structure(side < 0 ? reef::add_lighthouse : reef::add_rocks, {21 * side, -10});
        dressing.put_structure(reef::add_rocks, {25 * side, -13}, 30);
        dressing.put_structure(reef::add_rocks, {23 * side, 6}, -40);
        put(side < 0 ? reef::add_treasure : reef::add_anchor, {19.2f, -2.8f}, -20);
        put(reef::add_penguins, {19.8f, -6.2f}, -25);
        put(reef::add_kelp, {18.6f, 3.6f});
        put(reef::add_clam, {12.4f, 12.6f}, -30);
        put(reef::add_coral, {19.2f, 6});
        put(reef::add_kelp, {19, 9.4f});
        put(art::props::bench.add, {23, -3.5f}, -60);
        put(art::props::market_stall.add, {24.5f, 0.6f}, -50);
        put(reef::add_starfish, {7, 12.4f});
    }
}

} // namespace

void dress_aquarium(Dressing& dressing) {
    dressing.gradient = {.low = -2.6f,
                         .high = 3.5f,
                         .at_low = {0.45f, 0.7f, 1.05f},
                         .at_high = {1.25f, 1.15f, 1.02f}};
    build_pool(dressing);
    build_raft(dressing);
    fill_hall(dressing);
    build_great_tank(dressing);
    // The tank's glow falls on the back of the raft.
    for (const float x : art::spread(3, tank_size.x)) {
        dressing.lamps.push_back({{x, 4, tank_front + 3.4f}, {0, 0.8f, 1.1f}, 7.5f});
    }
    MeshBuilder bumper;
    reef::add_pufferfish(bumper);
    dressing.bumper = bumper.build();
}

} // namespace oddjobs::wobble_league
