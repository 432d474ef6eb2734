#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::sundae_drive {
namespace {

using benday::within;

constexpr float sight_ahead = 72;
constexpr float sight_behind = 30;

std::vector<Footprint> obstacles_near(const State& state, vec2 point, float metres) {
    std::vector<Footprint> obstacles;
    const auto consider = [&](const Footprint& ground) {
        if (ground.distance_to(point) < metres) {
            obstacles.push_back(ground);
        }
    };
    for (const Standing& prop : props_near(state, point, metres)) {
        obstacles.push_back(prop.ground);
    }
    for (const Car& car : state.cars) {
        consider(car.body.footprint());
    }
    consider(state.truck.body.footprint());
    return obstacles;
}

/// The first corner on the shortest way round, which passes one corner or two.
vec2 corner_to_pass(const State& state, const Footprint& obstacle, vec2 from, vec2 to) {
    constexpr float squeeze = 20; // Metres that it is worth walking to avoid a gap by a wall.
    const std::array corners = obstacle.grown(1.5f * person_radius).corners();
    const auto leg = [&](vec2 start, vec2 end) {
        const bool is_open =
            !obstacle.blocks(start, end) && state.city.nearest_street(end).gap < street_edge;
        return glm::distance(start, end) + (is_open ? 0 : squeeze);
    };
    vec2 best = to;
    float least = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const vec2 corner = corners[index];
        float onward = leg(corner, to);
        for (const vec2 next : {corners[(index + 1) % 4], corners[(index + 3) % 4]}) {
            onward = std::min(onward, leg(corner, next) + leg(next, to));
        }
        const float length = leg(from, corner) + onward;
        if (length < least && !within(from, corner, person_radius / 2)) {
            least = length;
            best = corner;
        }
    }
    return best;
}

} // namespace

benday::Pose driver_pose(const State& state) {
    if (state.walker) {
        return {state.walker->position, state.walker->ahead};
    }
    return {state.truck.body.position, state.truck.body.forward};
}

bool is_out_of_sight(const State& state, vec2 point) {
    const benday::Pose driver = driver_pose(state);
    return !within(point, driver.position, sight_ahead) ||
           glm::dot(point - driver.position, driver.forward) < -sight_behind;
}

bool is_left_behind(const State& state, vec2 point) {
    constexpr float furthest = 125;
    constexpr float furthest_behind = 55;
    const benday::Pose driver = driver_pose(state);
    return state.city.block_at(point) == nullptr || !within(point, driver.position, furthest) ||
           glm::dot(point - driver.position, driver.forward) < -furthest_behind;
}

StreetDraw draw_street(State& state) {
    const auto& blocks = state.city.blocks();
    const Block& block = *blocks[state.random.below(static_cast<int>(blocks.size()))];
    const std::vector<benday::Arm>& arms = block.streets.arms();
    const benday::Arm& arm = arms[state.random.below(static_cast<int>(arms.size()))];
    const float first = block.streets.is_junction() ? benday::junction_reach : 0;
    benday::Pose pose = arm.line.at(state.random.uniform(first, arm.line.length()));
    pose.position += state.city.offset_of(block);
    return {block, arm, pose};
}

std::vector<Standing> props_near(const State& state, vec2 point, float metres) {
    std::vector<Standing> near;
    for (const std::shared_ptr<const Block>& block : state.city.blocks()) {
        const vec2 offset = state.city.offset_of(*block);
        const vec2 local = point - offset;
        if (std::max(std::abs(local.x), std::abs(local.y)) > chunk_metres / 2 + metres) {
            continue;
        }
        for (int index = 0; index < std::ssize(block->props); ++index) {
            Footprint ground = block->props[index].ground;
            const auto is_this = [&](const FallenProp& fallen) {
                return fallen.chunk == block->chunk && fallen.index == index;
            };
            if (within(local, ground.centre, metres + ground.half_size.x + ground.half_size.y) &&
                ground.distance_to(local) < metres && std::ranges::none_of(state.fallen, is_this)) {
                ground.centre += offset;
                near.push_back({block.get(), index, ground});
            }
        }
    }
    return near;
}

vec2 keep_clear(const State& state, vec2 point) {
    for (const Footprint& obstacle : obstacles_near(state, point, 2 * person_radius)) {
        point = obstacle.push_out(point, person_radius);
    }
    return state.city.keep_in_street(point, person_radius);
}

vec2 next_waypoint(const State& state, vec2 from, vec2 to) {
    constexpr float foresight = 3;
    std::vector<Footprint> in_the_way = obstacles_near(state, from, foresight);
    std::erase_if(in_the_way, [&](const Footprint& obstacle) {
        const Footprint solid = obstacle.grown(person_radius / 2);
        return solid.contains(to) || !solid.blocks(from, to);
    });
    if (in_the_way.empty()) {
        return to;
    }
    const Footprint first = std::ranges::min(
        in_the_way, {}, [&](const Footprint& obstacle) { return obstacle.distance_to(from); });
    return corner_to_pass(state, first.grown(person_radius / 2), from, to);
}

} // namespace oddjobs::sundae_drive
