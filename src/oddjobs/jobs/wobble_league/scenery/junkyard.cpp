#include "oddjobs/art/cars.hpp"
#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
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

void mark_junkyard_pitch(Dressing& dressing) {
    MeshBuilder& floor = dressing.marks.at(Pitch::floor);
    const Colour joint = art::darker(dressing.floor, 0.06f);
    for (const float x : {-8.0f, -4.0f, 4.0f, 8.0f}) {
        art::add_stripe(floor, {x, -half_pitch.y}, {x, half_pitch.y}, 0.07f, coat / 2, joint);
    }
    for (const float z : {-4.0f, 0.0f, 4.0f}) {
        art::add_stripe(floor, {-half_pitch.x, z}, {half_pitch.x, z}, 0.07f, coat / 2, joint);
    }
    for (const vec2 place : art::sprinkle(9, {9, 6}, dressing.random)) {
        const float radius = dressing.random.uniform(0.3f, 0.9f);
        floor.patch(puddle(place, radius, dressing.random), coat, joint);
    }

    MeshBuilder& walls = dressing.marks.at(Pitch::walls);
    for (const WallFace& face : wall_faces()) {
        const auto placed = walls.place(face.placement);
        walls.panel({0, face.height - 0.17f, coat}, {face.length, 0.34f}, palette::yellow);
        for (const float x : art::spread(static_cast<int>(face.length / 0.7f), face.length)) {
            const float top = face.height;
            walls.face({{x - 0.27f, top - 0.34f, 2 * coat},
                        {x + 0.03f, top - 0.34f, 2 * coat},
                        {x + 0.27f, top, 2 * coat},
                        {x - 0.03f, top, 2 * coat}},
                       material::rubber);
        }
    }
}

void trim_wreck(Dressing& dressing, const Block& body) {
    MeshBuilder& marks = dressing.marks.at(Pitch::walls);
    MeshBuilder& fittings = dressing.props_at(on_ground(body.at));
    const float side = body.at.x < 0 ? -1 : 1;
    const Placement placement{.at = body.at, .scale = {side, 1, 1}};
    const auto placed = marks.place(placement);
    const auto fitted = fittings.place(placement);
    marks.panel({-0.3f, 0.56f, 0.9f + coat}, {1.5f, 0.8f}, material::gloom);
    {
        const auto cabin = fittings.place({.at = {-0.2f, 1, 0.85f}, .pitch = -9});
        for (const float x : {-0.42f, 0.42f}) {
            art::add_inked_panel(fittings, {x, 0.36f, 2 * coat}, {0.66f, 0.46f}, palette::glass);
        }
    }
    const auto lengthwise = fittings.place({.yaw = -90});
    art::add_radiator(fittings, {0, 0.62f, 2.2f}, 1.8f);
    art::add_tail_lamps(fittings, {0, 0.7f, -2.2f}, 1.8f);
    for (const float end : both_sides) {
        art::add_wheel(fittings, {0.82f, 0.4f, 1.6f * end}, 0.43f, 0.3f, 9);
    }
}

void trim_flaps(Dressing& dressing) {
    for (std::size_t flap = 0; flap < dressing.plan.flaps.size(); ++flap) {
        const Block& block = dressing.plan.flaps[flap].block;
        MeshBuilder& marks = dressing.marks.at(Pitch::first_mover + flap);
        const bool is_door = block.size.y > 1;
        for (const float yaw : {0.0f, 180.0f}) {
            const auto placed = marks.place({.at = block.at, .yaw = yaw});
            if (is_door) {
                const float face = block.size.z / 2 + 2 * coat;
                art::add_inked_panel(marks, {0, 0.98f, face}, {1.25f, 0.4f}, palette::glass);
                marks.panel({0, 0.4f, face}, {1.6f, 0.16f}, palette::orange);
            } else {
                art::add_stripe(marks, {-0.55f, 0.3f}, {0.55f, 0.3f}, 0.2f, block.size.y + coat,
                                palette::white);
            }
        }
    }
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
    for (const vec2 place : {vec2{-3.5f, -16.3f}, vec2{4, -16.3f}, vec2{-19.5f, -12.5f},
                             vec2{20.5f, -13.5f}, vec2{-23, 2}, vec2{24, -3}}) {
        dressing.put_prop(scrap::add_mound, place, 40 * place.x);
    }
    dressing.put_structure(scrap::add_crane, {12.5f, -14}, -38);
    dressing.put_structure(scrap::add_caravan, {-11.8f, -12.6f}, 14);
    dressing.put_structure(props::container.add, {-11.5f, -16.4f}, -4, 1.2f);
    dressing.put_prop(props::kennel.add, {-14.8f, -9.6f}, 30);
    dressing.put_prop(props::drums.add, {-8.9f, -10});
    dressing.put_prop(scrap::add_white_goods, {9.2f, -10.2f}, -10);
    dressing.put_prop(scrap::add_tyres, {-11.8f, -8.6f});
    dressing.put_prop(scrap::add_tyres, {12, -8.6f}, 140);
    dressing.put_prop(scrap::add_pipes, {15, -9}, -35);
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
        put(props::drums.add, {13.9f, -5.2f}, 0);
        put(side < 0 ? scrap::add_white_goods : scrap::add_bath, {16.6f, 0.4f}, -60);
        put(scrap::add_tyres, {14, 4.9f}, 60);
        put(props::crates.add, {13.6f, 7.8f}, 0);
        put(scrap::add_pipes, {20.6f, -6.4f}, 20);
        put(props::cones.add, {10.6f, 9.6f}, 0);
        put(scrap::add_tyres, {16.8f, 9.4f}, 0);
        put(scrap::add_litter, {20, 9.6f}, 0);
    }
    for (const float x : art::spread(7, 26)) {
        const float z = dressing.random.uniform(10.2f, 12);
        dressing.put_prop(scrap::add_litter, {x, z}, 0, 0.8f);
    }
}

} // namespace

void dress_junkyard(Dressing& dressing) {
    dressing.stands = rgb(0x7f8fc4);
    dressing.lay_ground(dirt);
    for (const vec2 place : art::sprinkle(36, {26, 15}, dressing.random)) {
        if (!is_on_pitch(place, -2)) {
            const bool is_weedy = dressing.random.percent(45);
            dressing.lay(puddle(place, 1.6f, dressing.random),
                         is_weedy ? rgb(0xb4c466) : art::darker(dirt, 0.12f));
        }
    }
    lay_floor(dressing, rgb(0xb5cf72), rgb(0xb8b2d4));
    mark_junkyard_pitch(dressing);
    for (const Block& block : dressing.plan.blocks) {
        if (block.top_scale == vec2{1}) {
            trim_wreck(dressing, block);
        }
    }
    trim_flaps(dressing);
    fill_back(dressing);
    fill_flanks(dressing);
    MeshBuilder bumper;
    scrap::add_tractor_tyres(bumper);
    dressing.bumper = bumper.build();
}

} // namespace oddjobs::wobble_league
