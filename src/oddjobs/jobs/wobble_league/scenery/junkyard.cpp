#include "oddjobs/art/cars.hpp"
#include "oddjobs/art/headgear.hpp"
#include "oddjobs/jobs/wobble_league/hazards/crusher.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scrap.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;
using art::coat;
namespace props = art::props;

constexpr Colour dirt = rgb(0xefc48c);

std::vector<vec2> puddle(vec2 centre, float radius, benday::Random& random) {
    std::vector<vec2> corners = benday::circle_points({}, radius, 9);
    const float squash = random.uniform(0.5f, 0.8f);
    for (vec2& corner : corners) {
        corner = centre + corner * vec2{1, squash};
    }
    return corners;
}

/// Concrete slabs, oil stains, and the crusher's steel bed.
void mark_junkyard_floor(Dressing& dressing) {
    constexpr float slab = 3;
    const Colour floor = dressing.plan.floor;
    for (const float x : art::spread(9, 9 * slab)) {
        for (const float z : art::spread(7, 7 * slab)) {
            const Colour tone = mix(floor, rgb(0xd9bf98), dressing.random.uniform(0.25f, 0.7f));
            dressing.mark_floor(Zone{{x, z}, vec2{slab / 2 - 0.05f}}.corners(), tone);
        }
    }
    for (const vec2 place : art::sprinkle(10, {10, 6}, dressing.random)) {
        dressing.mark_floor(puddle(place, dressing.random.uniform(0.4f, 1), dressing.random),
                            rgb(0xc4ae9c), 1);
    }
    dressing.mark_floor(Zone{{}, crusher_bed.half_size + 0.12f}.corners(), material::felt, 2);
    dressing.mark_floor(crusher_bed.corners(), rgb(0xd3d7ea), 3);
    for (const float x : art::spread(5, 2 * crusher_bed.half_size.x)) {
        for (const float z : art::spread(5, 2 * crusher_bed.half_size.y)) {
            dressing.mark_floor(benday::circle_points({x, z}, 0.13f, 4), material::felt, 4);
        }
    }
}

void stripe_walls(Dressing& dressing) {
    MeshBuilder& walls = dressing.marks.at(Pitch::walls);
    for (const WallFace& face : wall_faces(dressing.plan)) {
        const auto placed = walls.place(face.placement);
        const float top = face.height;
        walls.panel({0, top - 0.17f, coat}, {face.length, 0.34f}, palette::yellow);
        for (const float x : art::spread(static_cast<int>(face.length / 0.7f), face.length)) {
            walls.face({{x - 0.27f, top - 0.34f, 2 * coat},
                        {x + 0.03f, top - 0.34f, 2 * coat},
                        {x + 0.27f, top, 2 * coat},
                        {x - 0.03f, top, 2 * coat}},
                       material::rubber);
        }
    }
}

/// The inspection pit is full of something best left alone.
void dig_pit(Dressing& dressing) {
    constexpr float oil = -1.5f;
    add_skirts(dressing, rgb(0x8d87a8), oil);
    for (const Zone& pit : dressing.plan.holes) {
        dressing.deck.patch(pit.corners(), oil, rgb(0x3f8f5a));
        // Its rim lies over the paint.
        const std::vector<vec2> rim = Zone{pit.centre, pit.half_size + 0.15f}.corners();
        for (std::size_t corner = 0; corner < rim.size(); ++corner) {
            art::add_stripe(dressing.fittings[Pitch::floor], rim[corner],
                            rim[(corner + 1) % rim.size()], 0.3f, 2 * art::coat, palette::yellow);
        }
    }
}

void add_brazier(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.lathe({.profile = {{0.5f, 0}, {0.55f, 1.7f}}, .colour = material::brick, .sides = 8});
    for (const vec2 place : benday::circle_points({}, 0.22f, 3)) {
        art::add_horn(mesh, {.at = raised(place, 1.7f)}, {0.3f, 0.8f + place.x},
                      place.x > 0 ? palette::orange : palette::yellow);
    }
}

/// Fires outside the wall throw their light over it, and something in the pit glows green.
void light_braziers(Dressing& dressing) {
    for (const float side : both_sides) {
        for (const vec2 place : {vec2{8.4f * side, 7}, vec2{14.8f * side, -3.8f}}) {
            dressing.put_prop(add_brazier, place);
            dressing.lamps.push_back({raised(place * 0.95f, 3.2f), {1.15f, 0.6f, 0}, 7.5f});
        }
    }
    dressing.lamps.push_back(
        {raised(dressing.plan.holes.front().centre, -0.6f), {0.3f, 1.6f, 0.4f}, 5});
}

void fill_back(Dressing& dressing) {
    for (const float x : art::spread(14, 84)) {
        dressing.put_structure(scrap::add_fence, {x, -22});
    }
    for (const float x : art::spread(18, 72)) {
        dressing.put_prop(props::pine.add, {x, dressing.random.uniform(-26, -24)}, 0, 1.5f);
    }
    for (const float x : art::spread(15, 70)) {
        const float yaw = dressing.random.uniform(-15, 15);
        dressing.put_structure(scrap::add_crushed_cars, {x, -19.5f}, yaw);
    }
    for (const vec2 place : {vec2{-4.5f, -17.3f}, vec2{5, -17.3f}, vec2{-19.5f, -12.5f},
                             vec2{20.5f, -13.5f}, vec2{-23, 2}, vec2{24, -3}}) {
        dressing.put_prop(scrap::add_mound, place, 40 * place.x);
    }
    dressing.put_structure(scrap::add_crane, {14, -10.5f}, -60, 1.3f);
    dressing.put_structure(scrap::add_caravan, {-13.5f, -9.5f}, 30);
    dressing.put_structure(props::container.add, {-11.5f, -16.4f}, -4, 1.2f);
    dressing.put_prop(props::kennel.add, {-16.4f, -6.6f}, 30);
    dressing.put_prop(props::drums.add, {-9.2f, -9.4f});
    dressing.put_prop(scrap::add_white_goods, {9.4f, -9.2f}, -30);
    dressing.put_prop(scrap::add_tyres, {-12.6f, -6});
    dressing.put_prop(scrap::add_tyres, {12.4f, -6.4f}, 140);
}

void fill_flanks(Dressing& dressing) {
    for (const float side : both_sides) {
        const auto put = [&](const Dressing::Add& add, vec2 place, float yaw) {
            dressing.put_prop(add, place * vec2{side, 1}, yaw * side);
        };
        dressing.put_structure(scrap::add_crushed_cars, {17.6f * side, -4.6f}, -55 * side);
        dressing.put_structure(scrap::add_crushed_cars, {27 * side, -10}, -20 * side);
        dressing.put_structure(props::container.add, {29 * side, 7}, 70);
        put(art::add_car, {18.2f, 5}, 25);
        put(props::drums.add, {15.2f, -2.2f}, 0);
        put(side < 0 ? scrap::add_white_goods : scrap::add_bath, {16.2f, 1}, -60);
        put(scrap::add_tyres, {13.6f, 5.2f}, 60);
        put(props::crates.add, {13.2f, 8.2f}, 0);
        put(scrap::add_pipes, {20.6f, -6.4f}, 20);
        put(props::cones.add, {6.2f, 9.2f}, 0);
        put(scrap::add_tyres, {16.8f, 9.4f}, 0);
        put(scrap::add_litter, {20, 9.6f}, 0);
    }
    for (const float x : art::spread(7, 26)) {
        const float z = dressing.random.uniform(11.2f, 12.5f);
        dressing.put_prop(scrap::add_litter, {x, z}, 0, 0.8f);
    }
}

} // namespace

void dress_junkyard(Dressing& dressing) {
    dressing.lay_ground(dirt, -0.04f);
    dressing.gradient = {
        .low = 0, .high = 2.6f, .at_low = {0.55f, 0.5f, 0.92f}, .at_high = {1.32f, 1.22f, 1}};
    for (const vec2 place : art::sprinkle(36, {26, 15}, dressing.random)) {
        if (!dressing.plan.encloses(place, -2)) {
            const bool is_weedy = dressing.random.percent(45);
            dressing.lay(puddle(place, 1.6f, dressing.random),
                         is_weedy ? rgb(0xb4c466) : art::darker(dirt, 0.12f));
        }
    }
    mark_junkyard_floor(dressing);
    stripe_walls(dressing);
    dig_pit(dressing);
    add_stand(dressing, {{0, 1.2f, -10.3f}, 14, rgb(0x7f8fc4)});
    light_braziers(dressing);
    fill_back(dressing);
    fill_flanks(dressing);
    MeshBuilder bumper;
    scrap::add_tractor_tyres(bumper);
    dressing.bumper = bumper.build();
}

} // namespace oddjobs::wobble_league
