#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/toys.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;
using art::coat;

constexpr float road_width = 1.5f;
constexpr vec2 ring_road{18.6f, 12.3f};
constexpr float back_road = -14.6f;

void add_road(Dressing& dressing, vec2 from, vec2 to) {
    art::add_stripe(dressing.ground, from, to, road_width + 0.6f, ground_level + coat / 2,
                    palette::pavement);
    art::add_stripe(dressing.ground, from, to, road_width, ground_level + coat, palette::road);
    const vec2 way = benday::direction_of(to - from);
    const float length = glm::distance(from, to);
    for (const float along : art::spread(static_cast<int>(length / 1.3f), length)) {
        const vec2 dash = (from + to) / 2.0f + way * along;
        art::add_stripe(dressing.ground, dash - way * 0.3f, dash + way * 0.3f, 0.09f,
                        ground_level + 1.5f * coat, palette::paper);
        if (dressing.random.percent(16)) {
            dressing.put_prop(toys::add_car, dash + benday::right_of(way) * 0.38f,
                              way.x == 0 ? 90 : 0);
        }
    }
}

void lay_sleepers(MeshBuilder& floor, const benday::Path& railway) {
    const int sleepers = static_cast<int>(railway.length() / 0.55f);
    for (int sleeper = 1; sleeper <= sleepers; ++sleeper) {
        const benday::Pose pose = railway.at(railway.length() * sleeper / sleepers);
        const vec2 aside = benday::right_of(pose.forward);
        art::add_stripe(floor, pose.position - aside * 0.6f, pose.position + aside * 0.6f, 0.2f,
                        coat / 2, rgb(0xe3b98a));
    }
}

/// The rails stand clear of the paint, so that the line can always be seen.
void lay_rails(MeshBuilder& mesh, const benday::Path& railway) {
    constexpr float gauge = 0.38f;
    const int lengths = static_cast<int>(railway.length() / 0.7f);
    benday::Pose last = railway.at(0);
    for (int length = 1; length <= lengths; ++length) {
        const benday::Pose pose = railway.at(railway.length() * length / lengths);
        for (const float side : both_sides) {
            art::add_stripe(mesh, last.position + benday::right_of(last.forward) * gauge * side,
                            pose.position + benday::right_of(pose.forward) * gauge * side, 0.12f,
                            4 * coat, rgb(0x6f6a94));
        }
        last = pose;
    }
}

/// Inside the railway, as on a nursery's carpet: a ring road with two ponds.
void print_play_mat(MeshBuilder& floor, Colour ground) {
    constexpr vec2 reach{6.2f, 3.8f};
    constexpr float height = coat * 0.75f;
    const std::vector<vec2> bends = benday::circle_points({}, 1, 28);
    for (std::size_t bend = 0; bend < bends.size(); ++bend) {
        const vec2 from = bends[bend];
        const vec2 to = bends[(bend + 1) % bends.size()];
        floor.patch({from * (reach + 0.5f), to * (reach + 0.5f), to * (reach - 0.5f),
                     from * (reach - 0.5f)},
                    height, mix(ground, palette::road, 0.35f));
        art::add_stripe(floor, from * reach, glm::mix(from, to, 0.5f) * reach, 0.09f, 1.25f * coat,
                        palette::white);
    }
    for (const float side : both_sides) {
        floor.patch(benday::circle_points({4 * side, 0}, 1.05f, 12), height,
                    mix(ground, palette::water, 0.6f));
    }
}

void fit_engine(MeshBuilder& mesh, float deck) {
    mesh.box({.at = {0, deck, -0.5f}, .size = {0.95f, 0.45f, 0.8f}, .colour = palette::glass});
    mesh.box({.at = {0, deck + 0.45f, -0.5f}, .size = {1.15f, 0.12f, 1}, .colour = palette::red});
    mesh.lathe({.at = {0, deck, 0.55f},
                .profile = {{0.15f, 0}, {0.15f, 0.3f}, {0.28f, 0.6f}},
                .colour = material::rubber,
                .sides = 7});
    mesh.ball({.at = {0, deck, 0.1f}, .radii = vec3{0.2f}, .colour = palette::yellow, .sides = 6});
    mesh.box({.at = {0, 0.05f, 1},
              .size = {1.05f, 0.45f, 0.4f},
              .colour = palette::red,
              .top_scale = {0.8f, 0.2f},
              .top_shift = {0, -0.1f}});
    art::add_disc(mesh, {0, 0.72f, 0.95f + coat}, vec2{0.17f}, material::lamplight);
}

void fit_train(Dressing& dressing) {
    for (std::size_t carriage = 0; carriage < dressing.plan.carriages.size(); ++carriage) {
        const Block& block = dressing.plan.carriages[carriage];
        MeshBuilder& fittings = dressing.fittings.at(Pitch::first_mover + carriage);
        MeshBuilder& marks = dressing.marks.at(Pitch::first_mover + carriage);
        for (const float side : both_sides) {
            const auto mirrored = art::on_side(fittings, side);
            const auto flank = marks.place({.yaw = 90 * side});
            for (const float z : art::spread(2, 2.2f)) {
                art::add_wheel(fittings, {0.52f, 0.27f, z}, 0.27f, 0.16f, 8);
            }
            for (const float x : art::spread(carriage == 0 ? 0 : 3, 1.65f)) {
                art::add_inked_panel(marks, {x, 0.76f, block.size.x / 2 + 2 * coat}, {0.34f, 0.28f},
                                     palette::glass);
            }
        }
        if (carriage == 0) {
            fit_engine(fittings, block.at.y + block.size.y);
        }
    }
}

void mark_walls(Dressing& dressing) {
    MeshBuilder& walls = dressing.marks.at(Pitch::walls);
    for (const Block& block : dressing.plan.blocks) {
        const bool is_station = block.top_scale == vec2{1};
        for (const float x : art::spread(is_station ? 4 : 0, block.size.x)) {
            const vec3 pane = block.at + vec3{x, 0.5f, block.size.z / 2 + 2 * coat};
            art::add_inked_panel(walls, pane, {0.36f, 0.42f}, palette::glass);
        }
    }
    for (const WallFace& face : wall_faces()) {
        const auto placed = walls.place(face.placement);
        const int bricks = static_cast<int>(face.length / 1.1f);
        for (const float x : art::spread(bricks, face.length)) {
            walls.panel({x, face.height / 2, coat},
                        {face.length / bricks - 0.14f, face.height - 0.2f},
                        art::lighter(dressing.random.pick(palette::walls), 0.3f));
        }
    }
}

bool is_free_lot(vec2 place) {
    constexpr float clear = 1.9f;
    const bool is_on_road = std::abs(std::abs(place.x) - ring_road.x) < clear ||
                            std::abs(place.y - back_road) < clear ||
                            std::abs(place.y - ring_road.y) < clear;
    const bool is_in_stands = std::abs(place.x) < 8.6f && place.y < 0 && place.y > back_road;
    const bool is_landmark = benday::within({std::abs(place.x), place.y}, {12.4f, -11.4f}, 2.6f);
    const bool is_in_goal = std::abs(place.x) < 16 && std::abs(place.y) < 4.2f;
    return !is_on_road && !is_in_stands && !is_landmark && !is_in_goal &&
           !is_on_pitch(place, -1.7f);
}

bool is_in_town(vec2 place) {
    return place.y > -19 && std::abs(place.x) < 23;
}

void ring_with_forest(Dressing& dressing) {
    constexpr float spacing = 1.8f;
    for (const float x : art::spread(50, 50 * spacing)) {
        for (const float row : art::spread(28, 28 * spacing)) {
            const vec2 place =
                vec2{x, row - 4} + art::sprinkle(1, vec2{0.6f}, dressing.random).front();
            if (!is_in_town(place * 0.97f) && is_free_lot(place)) {
                dressing.far_trees.push_back(raised(place));
            }
        }
    }
}

/// Towers stand behind and beside the pitch, and only low things before it.
void fill_lots(Dressing& dressing) {
    for (const float x : art::spread(26, 67.6f)) {
        for (const float row : art::spread(15, 39)) {
            const vec2 place{x, row - 3.3f};
            if (!is_in_town(place) || !is_free_lot(place)) {
                continue;
            }
            const bool may_be_tall = place.y < back_road || (std::abs(x) > 20 && place.y < 6);
            const int roll = dressing.random.below(100);
            if (may_be_tall && roll < 55) {
                dressing.put_structure(toys::add_tower, place);
            } else if (roll < 62) {
                dressing.put_structure(toys::add_house, place, 0, place.y > 8 ? 0.8f : 1);
            } else {
                dressing.put_prop(roll < 90 ? toys::add_trees : toys::add_bricks, place, 0, 0.9f);
            }
        }
    }
}

} // namespace

void dress_tiny_town(Dressing& dressing) {
    dressing.lay_ground(palette::lawn);
    for (const float z : {back_road, ring_road.y}) {
        add_road(dressing, {-46, z}, {46, z});
    }
    for (const float side : both_sides) {
        add_road(dressing, {ring_road.x * side, -30}, {ring_road.x * side, 24});
    }
    lay_floor(dressing, rgb(0x8fd96a), rgb(0xa8dc8c));
    print_play_mat(dressing.marks.at(Pitch::floor), dressing.floor);
    if (dressing.plan.railway) {
        lay_sleepers(dressing.marks.at(Pitch::floor), *dressing.plan.railway);
        lay_rails(dressing.fittings.at(Pitch::floor), *dressing.plan.railway);
    }
    fit_train(dressing);
    mark_walls(dressing);
    dressing.put_structure(toys::add_mast, {-12.4f, -11.4f}, 20);
    dressing.put_prop(toys::add_big_wheel, {12.4f, -11.4f}, -15);
    fill_lots(dressing);
    ring_with_forest(dressing);
}

} // namespace oddjobs::wobble_league
