#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using Kind = Obstacle::Kind;

std::vector<benday::Path> make_trails() {
    const std::vector<std::vector<vec2>> corners{
        {{-66, 4},
         {-60, 11},
         {-53, 7},
         {-47, 0},
         {-39, -3},
         {-33, 0},
         {-26, -1.5f},
         {-19, -4},
         {-10, -2},
         {-3, 1},
         {6, 4},
         {12, 1.2f},
         {16, 1}},
        {{24, 1},
         {28, 1.5f},
         {34, 0},
         {40, 1},
         {45.5f, 4.5f},
         {48.5f, 13},
         {58, 15},
         {69, 10},
         {73.5f, 1}},
        {{2, 2.4f}, {8, -1}, {9.5f, -7}, {13, -12}, {11.5f, -20}, {13.5f, -26}, {13, -31}},
        {{-2, 1}, {0.5f, -2}, gates[0].mat()},
        {{38, 0.6f}, {42.5f, -2}, gates[1].mat()},
        {{-37, -1.9f}, {-41, -4}, gates[2].mat()},
        {{-10, -1.9f}, {-13, -3.5f}, rooms[clubhouse].outer_mat()}};
    std::vector<benday::Path> trails;
    trails.reserve(corners.size());
    for (const std::vector<vec2>& trail : corners) {
        trails.push_back(benday::smooth_path(trail, 1));
    }
    return trails;
}

benday::Path make_robots_round() {
    const std::vector<vec2> corners{{15, -36},   {20, -36},   {25, -36}, {25, -32.6f}, {20, -32.6f},
                                    {9, -32.6f}, {4, -32.6f}, {4, -36},  {9, -36},     {15, -36}};
    return benday::smooth_path(corners, 0.3f);
}

std::vector<Obstacle> outdoor_obstacles() {
    return {{Kind::tree, {-22, -6.5f}},    {Kind::tree, {26.5f, -10}},

            {Kind::parasol, {-6.5f, -5}},  {Kind::rock, {26.5f, 9}, 0.9f},
            {Kind::pine, {-47.5f, -9.5f}}, {Kind::pine, {-67, -6}},
            {Kind::pine, {-66, 7.5f}},     {Kind::rock, {-53, 1.5f}, 1.1f},
            {Kind::rock, {-56, 14}, 0.9f}, {Kind::boat, {-39, 5}, 1.7f},
            {Kind::parasol, {65, 14}},     {Kind::lamp, {2.5f, -41.5f}},
            {Kind::lamp, {16.8f, -41.5f}}, {Kind::camera, {1, -33.8f}}};
}

std::vector<Obstacle> indoor_obstacles() {
    std::vector<Obstacle> obstacles;
    const auto put = [&](int room, Kind kind, vec2 from_door, float radius) {
        obstacles.push_back({kind, rooms.at(room).door + from_door, radius, room});
    };
    for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
        obstacles.push_back({Kind::plinth, plinth_of(cup), 0.9f, clubhouse});
    }
    for (const int set : {desert_set, moon_set}) {
        put(set, Kind::camera, {-7, -2.2f}, 0.6f);
        put(set, Kind::lamp, {7.3f, -2.2f}, 0.5f);
    }
    put(desert_set, Kind::cactus, {7, -7}, 0.5f);
    put(desert_set, Kind::barrel, {-7.2f, -9.6f}, 0.7f);
    put(moon_set, Kind::rocket, {6.6f, -9.1f}, 1.3f);
    return obstacles;
}

float distance_to_box(vec2 place, vec2 door, vec2 size) {
    const vec2 middle = door - vec2{0, size.y / 2};
    return glm::length(glm::max(glm::abs(place - middle) - size / 2.0f, 0.0f));
}

} // namespace

Area area_at(vec2 place) {
    constexpr float behind_the_meadow = -24;
    constexpr float lane_width = 6;
    const auto& [forest, lake, lot] = barriers;
    const bool is_in_lane = place.y < lot.middle.y && std::abs(place.x - lot.middle.x) < lane_width;
    if (is_in_lane || place.y < behind_the_meadow) {
        return Area::film_lot;
    }
    if (place.x < forest.middle.x) {
        return Area::forest;
    }
    return place.x > lake.middle.x ? Area::lake : Area::meadow;
}

vec2 Gate::mat() const {
    return door + doorstep;
}

vec2 Gate::wheel() const {
    return door + vec2{5.2f, 0.6f};
}

vec2 Room::outer_mat() const {
    return door + doorstep;
}

vec2 Room::inner_mat() const {
    return door - doorstep;
}

vec2 Room::middle() const {
    return door - vec2{0, size.z / 2};
}

float Room::distance_to(vec2 place) const {
    return distance_to_box(place, door, on_ground(size));
}

vec2 plinth_of(int cup) {
    constexpr float spacing = 3.6f;
    BENDAY_ASSERT(cup >= 0 && cup < std::ssize(cup_names));
    return rooms[clubhouse].door + vec2{spacing * (static_cast<float>(cup) - 1.5f), -9.4f};
}

vec2 Barrier::beyond(float metres) const {
    return middle + onward * metres;
}

Layout::Layout()
    : trails(make_trails()), robots_round(make_robots_round()), obstacles(outdoor_obstacles()) {
    std::ranges::copy(indoor_obstacles(), std::back_inserter(obstacles));
    for (const Gate& gate : gates) {
        obstacles.push_back({Kind::post, gate.wheel(), 0.4f});
    }
    for (const Task* task : tasks()) {
        for (const vec2 post : task->posts()) {
            obstacles.push_back({Kind::post, post, 0.6f, task->terms.room});
        }
    }
}

benday::Pose Layout::robot(int number, int tick) const {
    constexpr float speed = 3;
    const float length = robots_round.length();
    const float along = static_cast<float>(tick) * benday::seconds_per_tick * speed +
                        length * static_cast<float>(number) / robot_count;
    return robots_round.at(std::fmod(along, length));
}

bool Layout::is_clear(vec2 place, float margin) const {
    const auto is_near = [&](vec2 centre, float radius) {
        return benday::within(place, centre, radius + margin);
    };
    const auto is_on_trail = [&](const benday::Path& trail) {
        return is_near(trail.at(trail.nearest(place)).position, trail_half_width);
    };
    const auto is_at_gate = [&](const Gate& gate) {
        return distance_to_box(place, gate.door, Gate::house) <= margin;
    };
    const auto is_at_house = [&](const Room& room) {
        return distance_to_box(place, room.door, room.house) <= margin;
    };
    const auto is_at_obstacle = [&](const Obstacle& obstacle) {
        return obstacle.room == outdoors && is_near(obstacle.at, obstacle.radius);
    };
    const auto is_at_task = [&](const Task* task) {
        return task->terms.room == outdoors && is_near(task->terms.mat, mat_radius + 0.4f);
    };
    return ground_height(place) > park_water.level + 0.1f &&
           std::ranges::none_of(gates, is_at_gate) && std::ranges::none_of(rooms, is_at_house) &&
           std::ranges::none_of(obstacles, is_at_obstacle) &&
           std::ranges::none_of(tasks(), is_at_task) && std::ranges::none_of(trails, is_on_trail);
}

} // namespace oddjobs::wobble_league
