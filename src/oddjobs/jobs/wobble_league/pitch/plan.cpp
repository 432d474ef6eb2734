#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

#include <algorithm>
#include <numbers>

// Paint maps are laid out from these numbers, so none of them comes from trigonometry.

namespace oddjobs::wobble_league {
namespace {

using benday::rgb;

constexpr std::array sides{-1.0f, 1.0f};

void add_wreck(Plan& plan, float side) {
    const Colour paint = side < 0 ? rgb(0x8fd9b6) : rgb(0xf7d774);
    const vec3 at{5.6f * side, 0, -7.1f};
    plan.blocks.push_back({.at = at, .size = {4.4f, 1, 1.8f}, .colour = paint});
    plan.blocks.push_back({.at = at + vec3{-0.2f * side, 1, 0},
                           .size = {2.3f, 0.75f, 1.7f},
                           .colour = paint,
                           .top_scale = {0.68f, 0.86f}});
    plan.flaps.push_back(
        {.block = {.at = {0.8f * side, 0, 0}, .size = {1.6f, 1.3f, 0.22f}, .colour = rgb(0xfff0d0)},
         .hinge = at + vec3{-1.1f * side, 0.15f, 1.03f},
         .axis = {0, -side, 0},
         .ajar = 0.45f});
    plan.flaps.push_back(
        {.block = {.at = {0.6f * side, 0, 0}, .size = {1.2f, 0.16f, 1.7f}, .colour = rgb(0xf7a8c4)},
         .hinge = at + vec3{side, 1.02f, 0},
         .axis = {0, 0, side},
         .ajar = 0.15f});
}

Plan junkyard() {
    Plan plan{.floor = rgb(0xfbe9c6), .wall = rgb(0xc9d2e6)};
    for (const float side : sides) {
        add_wreck(plan, side);
        plan.blocks.push_back({.at = {6.4f * side, 0, 4.3f},
                               .size = {3.4f, 0.95f, 2.8f},
                               .colour = rgb(0xe9bd86),
                               .top_scale = {0.5f, 0.3f}});
    }
    plan.bumpers.push_back({.centre = {0, 0.6f, -7.1f}, .radius = 0.95f});
    return plan;
}

Plan aquarium() {
    Plan plan{.floor = rgb(0xfff3d6), .wall = rgb(0xd6f5f0)};
    for (const float side : sides) {
        plan.blocks.push_back({.at = {5.6f * side, 0, -6.3f},
                               .size = {5, 0.9f, 3.4f},
                               .colour = rgb(0xf3dcae),
                               .top_scale = {0.66f, 0.35f},
                               .top_shift = {0, -1.105f}});
        plan.pools.push_back({{6 * side - 2, 4.6f}, {6 * side + 2, half_pitch.y}, -0.14f});
        plan.tentacles.emplace_back(6.2f * side, -1.2f, 6.2f);
        plan.tentacles.emplace_back(14 * side, -0.4f, -6);
    }
    plan.bumpers.push_back({.centre = {0, 0.55f, -7.15f}, .radius = 0.9f});
    return plan;
}

void add_station(Plan& plan, vec3 at) {
    constexpr float width = 2.6f;
    constexpr float eaves = 0.9f;
    plan.blocks.push_back({.at = at, .size = {width, eaves, 1}, .colour = rgb(0xfff0d0)});
    plan.blocks.push_back({.at = at + vec3{0, eaves, 0},
                           .size = {width + 0.3f, 0.55f, 1.1f},
                           .colour = rgb(0x2a9d8f),
                           .top_scale = {0.7f, 0.1f}});
}

Plan tiny_town() {
    constexpr vec2 loop{8.4f, 5.65f};
    constexpr float bend = 7;
    Plan plan{.floor = rgb(0xf9efd9), .wall = rgb(0xfffaf0)};
    for (const float side : sides) {
        plan.blocks.push_back({.at = {5 * side, 0, -7.3f},
                               .size = {6, 0.5f, 1.4f},
                               .colour = rgb(0xf3cf9a),
                               .top_scale = {0.55f, 1}});
        add_station(plan, {5 * side, 0.5f, -7.5f});
    }
    // Each corner is rounded between the middles of its sides, so the long sides are cut in three.
    const float straight = loop.x - bend;
    const std::vector<vec2> corners{
        {0, -loop.y},         {straight, -loop.y}, {loop.x, -loop.y}, {loop.x, loop.y},
        {straight, loop.y},   {-straight, loop.y}, {-loop.x, loop.y}, -loop,
        {-straight, -loop.y}, {0, -loop.y}};
    plan.railway = benday::smooth_path(corners, 0.5f);
    plan.carriages = {{.at = {0, 0.22f, 0}, .size = {1.05f, 0.72f, 1.9f}, .colour = rgb(0x4cc27a)},
                      {.at = {0, 0.22f, 0}, .size = {1.05f, 0.8f, 1.8f}, .colour = rgb(0xffd75e)},
                      {.at = {0, 0.22f, 0}, .size = {1.05f, 0.8f, 1.8f}, .colour = rgb(0xc9a2f5)}};
    return plan;
}

} // namespace

std::vector<vec3> Block::corners() const {
    const vec2 half = on_ground(size) / 2.0f;
    const std::array<vec2, 4> base{{{-half.x, half.y}, half, {half.x, -half.y}, -half}};
    std::vector<vec3> all(2 * base.size());
    for (std::size_t corner = 0; corner < base.size(); ++corner) {
        all[corner] = at + raised(base.at(corner));
        all[corner + base.size()] = at + raised(base.at(corner) * top_scale + top_shift, size.y);
    }
    return all;
}

bool Block::contains(vec3 point) const {
    const float up = (point.y - at.y) / size.y;
    const vec2 offset = glm::abs(on_ground(point - at) - top_shift * up);
    const vec2 half = on_ground(size) / 2.0f * glm::mix(vec2{1}, top_scale, up);
    return up >= 0 && up <= 1 && offset.x <= half.x && offset.y <= half.y;
}

bool Pool::covers(vec2 point) const {
    return glm::clamp(point, low, high) == point;
}

bool is_over_pool(const Plan& plan, vec2 point) {
    return std::ranges::any_of(plan.pools, [&](const Pool& pool) { return pool.covers(point); });
}

Plan plan_of(Arena arena) {
    constexpr std::array planners{junkyard, aquarium, tiny_town};
    return planners.at(static_cast<std::size_t>(arena))();
}

std::vector<WallPost> wall_posts() {
    constexpr float tall = 1.4f;
    constexpr float low = 0.7f; // At the front, so that it hides little.
    constexpr float goal_back = half_pitch.x + goal_depth;
    std::vector<WallPost> posts{{{half_pitch.x - corner_cut, half_pitch.y}, {}, low},
                                {{half_pitch.x, half_pitch.y - corner_cut}, {}, tall},
                                {{half_pitch.x, goal_half_width}, {}, tall},
                                {{goal_back, goal_half_width}, {}, tall},
                                {{goal_back, -goal_half_width}, {}, tall},
                                {{half_pitch.x, -goal_half_width}, {}, tall},
                                {{half_pitch.x, corner_cut - half_pitch.y}, {}, tall},
                                {{half_pitch.x - corner_cut, -half_pitch.y}, {}, tall}};
    for (std::size_t east = posts.size(); east > 0; --east) {
        WallPost mirrored = posts[east - 1];
        mirrored.inner.x *= -1;
        posts.push_back(mirrored);
    }
    for (std::size_t index = 0; index < posts.size(); ++index) {
        const vec2 here = posts[index].inner;
        const vec2 before = posts[(index + posts.size() - 1) % posts.size()].inner;
        const vec2 after = posts[(index + 1) % posts.size()].inner;
        const vec2 coming = benday::right_of(benday::direction_of(here - before));
        const vec2 going = benday::right_of(benday::direction_of(after - here));
        const vec2 mitre = (coming + going) / (1 + glm::dot(coming, going));
        posts[index].outer = here + mitre * wall_thickness;
    }
    return posts;
}

bool is_on_pitch(vec2 point, float margin) {
    const vec2 folded = glm::abs(point) + margin;
    if (folded.y <= goal_half_width) {
        return folded.x <= half_pitch.x + goal_depth;
    }
    const float diagonal = folded.x + folded.y - (2 - std::numbers::sqrt2_v<float>)*margin;
    return folded.x <= half_pitch.x && folded.y <= half_pitch.y &&
           diagonal <= half_pitch.x + half_pitch.y - corner_cut;
}

std::vector<vec2> ring_corners() {
    constexpr int count = 24;
    constexpr vec2 step{0.96592583f, 0.25881905f};
    std::vector<vec2> corners{{ring_radius, 0}};
    while (corners.size() < count) {
        corners.push_back(corners.back() * step.x + benday::right_of(corners.back()) * step.y);
    }
    return corners;
}

} // namespace oddjobs::wobble_league
