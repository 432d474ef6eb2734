#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;
using art::coat;

constexpr int tiers = 3;
constexpr float tier_depth = 1.15f;

/// The middle of a tier's top.
vec3 tier_top(int tier) {
    const auto step = static_cast<float>(tier);
    return {0, 0.95f + 0.55f * step, -10.1f - tier_depth * step};
}

struct Stand {
    float middle = 0;
    float width = 15;
};

/// One behind the pitch or, where the squid's tank is, one to each side of that.
std::vector<Stand> stands_for(const Plan& plan) {
    return plan.tentacles.empty() ? std::vector<Stand>{{}}
                                  : std::vector<Stand>{{-13.4f, 7.4f}, {13.4f, 7.4f}};
}

Colour team_on(float side) {
    return palette::seats.at(side < 0 ? 0 : 1);
}

/// To under the middle of the wall.
float half_depth_at(float x) {
    const float cut = std::max(std::abs(x) + corner_cut - half_pitch.x, 0.0f);
    return half_pitch.y - cut + wall_thickness / 2;
}

void add_lines(MeshBuilder& floor, Colour colour) {
    constexpr float width = 0.16f;
    constexpr float height = 1.5f * coat;
    const std::vector<vec2> circle = benday::circle_points({}, 2.4f, 28);
    for (std::size_t corner = 0; corner < circle.size(); ++corner) {
        art::add_stripe(floor, circle[corner], circle[(corner + 1) % circle.size()], width, height,
                        colour);
    }
    art::add_stripe(floor, {0, -half_pitch.y}, {0, half_pitch.y}, width, height, colour);
    for (const float side : both_sides) {
        const auto mirrored = art::on_side(floor, side);
        const std::array<vec2, 4> box{
            {{half_pitch.x, -4}, {9.4f, -4}, {9.4f, 4}, {half_pitch.x, 4}}};
        for (std::size_t corner = 1; corner < box.size(); ++corner) {
            art::add_stripe(floor, box.at(corner - 1), box.at(corner), width, height, colour);
        }
        floor.patch(benday::rectangle_points({half_pitch.x, -goal_half_width},
                                             {half_pitch.x + goal_depth, goal_half_width}),
                    height, mix(team_on(side), palette::white, 0.62f));
    }
}

void add_goal(Dressing& dressing, float side) {
    constexpr float span = goal_half_width + 0.25f;
    constexpr float back = goal_depth + 0.3f;
    MeshBuilder& mesh = dressing.props_at({half_pitch.x * side, 0});
    const auto mirrored = art::on_side(mesh, side);
    const auto placed = mesh.place({.at = {half_pitch.x + 0.2f, 0, 0}});
    const auto add_bar = [&](vec3 from, vec3 to, float radius, Finish finish) {
        const Colour colour = finish == Finish::inked ? team_on(side) : palette::white;
        mesh.rod({.from = from,
                  .to = to,
                  .radius = radius,
                  .colour = colour,
                  .finish = finish,
                  .sides = finish == Finish::inked ? 6 : 3});
    };
    constexpr vec3 top{0, crossbar_height, 0};
    constexpr vec3 back_top{back, crossbar_height, 0};
    constexpr vec3 back_foot{back, 1.3f, 0};
    constexpr vec3 across{0, 0, span};
    add_bar(top - across, top + across, 0.16f, Finish::inked);
    add_bar(back_top - across, back_top + across, 0.08f, Finish::inked);
    for (const vec3 end : {-across, across}) {
        add_bar(end + vec3{0, 1, 0}, end + top, 0.16f, Finish::inked);
        add_bar(end + top, end + back_top, 0.08f, Finish::inked);
        add_bar(end + back_top, end + back_foot, 0.08f, Finish::inked);
        mesh.ball({.at = end + top, .radii = vec3{0.27f}, .colour = palette::white, .sides = 7});
    }
    for (const float z : art::spread(8, 2 * span)) {
        add_bar(back_top + vec3{0, 0, z}, back_foot + vec3{0, 0, z}, 0.03f, Finish::plain);
    }
    for (const float share : {0.25f, 0.5f, 0.75f}) {
        const vec3 knot = glm::mix(back_top, back_foot, share);
        add_bar(knot - across, knot + across, 0.03f, Finish::plain);
    }
}

/// Under one coat of paint a ramp's faces would run together.
void ink_creases(MeshBuilder& mesh, const Block& block) {
    constexpr std::size_t round = 4;
    const std::vector<vec3> corners = block.corners();
    for (std::size_t corner = 0; corner < round; ++corner) {
        for (const vec3 end : {corners[corner], corners[round + (corner + 1) % round]}) {
            mesh.rod({.from = corners[round + corner],
                      .to = end,
                      .radius = 0.028f,
                      .colour = palette::ink,
                      .finish = Finish::plain,
                      .sides = 4});
        }
    }
}

void add_stand(Dressing& dressing, const Stand& stand) {
    MeshBuilder& mesh = dressing.structures_at({stand.middle, -11});
    const auto placed = mesh.place({.at = {stand.middle, 0, 0}});
    for (int tier = 0; tier < tiers; ++tier) {
        const vec3 top = tier_top(tier);
        mesh.box({.at = {0, ground_level, top.z},
                  .size = {stand.width, top.y - ground_level, tier_depth},
                  .colour = tier % 2 == 0 ? dressing.stands : art::lighter(dressing.stands, 0.4f)});
    }
    MeshBuilder& flags = dressing.props_at({stand.middle, -11});
    const auto hung = flags.place({.at = {stand.middle, 0, 0}});
    const float z = tier_top(tiers - 1).z - tier_depth / 2;
    for (const float side : both_sides) {
        const float x = side * stand.width / 2;
        flags.rod({.from = {x, 0, z}, .to = {x, 5, z}, .radius = 0.08f, .colour = palette::paper});
        flags.prism({.at = {x, 4.4f, z},
                     .outline = {{0, -0.5f}, {1.6f * side, 0}, {0, 0.5f}},
                     .depth = 0.06f,
                     .colour = team_on(side)});
    }
    for (const float x : art::spread(static_cast<int>(1.2f * stand.width), stand.width)) {
        const float sag = 0.7f * (1 - 4 * x * x / (stand.width * stand.width));
        flags.prism({.at = {x, 4.7f - sag, z},
                     .outline = {{-0.38f, 0}, {0, -0.55f}, {0.38f, 0}},
                     .depth = 0.03f,
                     .colour = dressing.random.pick(material::petals)});
    }
}

} // namespace

void lay_floor(Dressing& dressing, Colour for_soccer, Colour for_sumo) {
    if (dressing.sport == Sport::paint_ball) {
        return;
    }
    dressing.floor = dressing.sport == Sport::soccer ? for_soccer : for_sumo;
    constexpr int stripes = 12;
    constexpr float width = 2 * half_pitch.x / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const float west = width * static_cast<float>(stripe) - half_pitch.x;
        const bool has_pool = is_over_pool(dressing.plan, {west + width / 2, half_pitch.y - 1});
        const float south = has_pool ? dressing.plan.pools.front().low.y : 2 * half_pitch.y;
        const std::vector<vec2> corners{
            {west, -half_depth_at(west)},
            {west + width, -half_depth_at(west + width)},
            {west + width, std::min(half_depth_at(west + width), south)},
            {west, std::min(half_depth_at(west), south)}};
        const Colour colour = art::lighter(dressing.floor, stripe % 2 == 0 ? 0 : 0.2f);
        dressing.marks.at(Pitch::floor).patch(corners, coat / 4, colour);
    }
}

void dress_stadium(Dressing& dressing) {
    if (dressing.sport != Sport::sumo) {
        add_lines(dressing.marks.at(Pitch::floor), palette::white);
    }
    for (const Block& block : dressing.plan.blocks) {
        ink_creases(dressing.fittings.at(Pitch::floor), block);
    }
    for (const float side : both_sides) {
        add_goal(dressing, side);
    }
    for (const Stand& stand : stands_for(dressing.plan)) {
        add_stand(dressing, stand);
    }
}

std::vector<vec3> places_in_stands(const Plan& plan) {
    constexpr float elbow_room = 1.2f;
    std::vector<vec3> places;
    for (const Stand& stand : stands_for(plan)) {
        for (int tier = 0; tier < tiers; ++tier) {
            const int count = static_cast<int>(stand.width / elbow_room) - tier % 2;
            for (const float x : art::spread(count, elbow_room * static_cast<float>(count))) {
                places.push_back(tier_top(tier) + vec3{stand.middle + x, 0, 0});
            }
        }
    }
    return places;
}

} // namespace oddjobs::wobble_league
