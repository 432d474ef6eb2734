#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

#include "benday/roads/dijkstra.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>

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
    if (const std::optional<Footprint> table = party_table(state)) {
        consider(*table);
    }
    if (state.rival) {
        consider(state.rival->body.footprint());
    }
    consider(state.truck.body.footprint());
    return obstacles;
}

bool is_blocked(const std::vector<Footprint>& solids, vec2 from, vec2 to) {
    return std::ranges::any_of(solids,
                               [&](const Footprint& solid) { return solid.blocks(from, to); });
}

/// The first corner on the shortest way round them all, or `to` if there is none.
vec2 corner_to_pass(const State& state, const std::vector<Footprint>& solids, vec2 from, vec2 to) {
    std::vector points{from, to};
    for (const Footprint& solid : solids) {
        for (const vec2 corner : solid.grown(person_radius).corners()) {
            if (state.city.keep_in_bounds(corner, 0) == corner) {
                points.push_back(corner);
            }
        }
    }
    benday::Graph graph(static_cast<int>(points.size()));
    for (int one = 0; one < graph.node_count(); ++one) {
        for (int other = 0; other < one; ++other) {
            if (!is_blocked(solids, points[one], points[other])) {
                const float metres = glm::distance(points[one], points[other]);
                graph.add_edge(one, other, metres);
                graph.add_edge(other, one, metres);
            }
        }
    }
    const std::vector<int> way = dijkstra(graph, std::array{0}, 1).path_to(1);
    return way.size() > 1 ? points[way[1]] : to;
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
                ground.distance_to(local) < metres &&
                facts_of(block->props[index].kind).build != PropFacts::Build::open &&
                std::ranges::none_of(state.fallen, is_this)) {
                ground.centre += offset;
                near.push_back({block.get(), index, ground});
            }
        }
    }
    return near;
}

std::optional<Footprint> party_table(const State& state) {
    const Order* party = open_order(state, OrderKind::party);
    const Block* block = party != nullptr ? state.city.block(party->chunk) : nullptr;
    if (block == nullptr || !block->green) {
        return std::nullopt;
    }
    const Footprint& green = *block->green;
    return Footprint{green.to_world({1 - green.half_size.x, 0}) + state.city.offset_of(*block),
                     green.forward,
                     {1, green.half_size.y}};
}

vec2 keep_clear(const State& state, vec2 point) {
    for (const Footprint& obstacle : obstacles_near(state, point, 2 * person_radius)) {
        point = obstacle.push_out(point, person_radius);
    }
    return state.city.keep_in_bounds(point, person_radius);
}

vec2 next_waypoint(const State& state, vec2 from, vec2 to) {
    constexpr float foresight = 5;

    // A little slimmer than a person needs, so that touching a thing is not being inside it.
    std::vector<Footprint> solids;
    for (const Footprint& obstacle : obstacles_near(state, from, foresight)) {
        const Footprint solid = obstacle.grown(0.7f * person_radius);
        if (!solid.contains(from) && !solid.contains(to)) {
            solids.push_back(solid);
        }
    }
    return is_blocked(solids, from, to) ? corner_to_pass(state, solids, from, to) : to;
}

} // namespace oddjobs::sundae_drive
