#include "benday/roads/lane_track.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

constexpr int nodes_per_tile = 6;

/// How far the track may move sideways from one node to the next, in metres.
constexpr float most_per_node = 0.45f;

/// A place on the road's middle line, and how far to the right of it the vehicle passes.
struct Node {
    Pose middle;
    float offset = 0;

    vec2 position() const {
        return middle.position + right_of(middle.forward) * offset;
    }
};

using Nodes = std::vector<Node>;

/// Where the vehicle drives when nothing is in its way.
float usual_offset(const LaneSettings& settings) {
    return settings.keeps_to_middle ? 0 : settings.lane_offset;
}

Nodes crossing_nodes(const RoadGrid& roads, Leg leg, Heading exit, const LaneSettings& settings) {
    const vec2 centre = roads.centre(leg.tile);
    const float half = roads.tile_metres() / 2;
    const Bezier middle{.start = centre - direction(leg.heading) * half,
                        .control = centre,
                        .end = centre + direction(exit) * half};
    const bool is_inner_curve = exit == turned(leg.heading, 1);
    Nodes nodes;
    for (int index = 0; index < nodes_per_tile; ++index) {
        const float t = (static_cast<float>(index) + 0.5f) / nodes_per_tile;
        nodes.push_back({middle.at(t), is_inner_curve ? 0 : usual_offset(settings)});
    }
    return nodes;
}

Nodes turning_circle_nodes(const RoadGrid& roads, Leg leg, const LaneSettings& settings) {
    const Footprint tile{.centre = roads.centre(leg.tile), .forward = direction(leg.heading)};
    const float mouth = -roads.tile_metres() / 2 * (1 - 1.0f / nodes_per_tile);
    const float lane = usual_offset(settings);
    const float far = settings.turning_radius;
    const float near = far * 0.42f; // With `far`, the corners of a regular octagon.

    // The way in, as (ahead, right) from the tile's middle. The way out is its mirror image.
    const std::array<vec2, 5> way_in{{
        {mouth, lane},
        {(mouth - near) / 2, (2 * lane + far) / 3},
        {-near, far},
        {near, far},
        {far, near},
    }};
    std::vector<vec2> points;
    for (std::size_t index = 0; index < 2 * way_in.size(); ++index) {
        const bool leaving = index >= way_in.size();
        const vec2 local = way_in[leaving ? 2 * way_in.size() - 1 - index : index];
        points.push_back(tile.to_world({local.x, leaving ? -local.y : local.y}));
    }

    Nodes nodes;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const vec2 before = points[index == 0 ? 0 : index - 1];
        const vec2 after = points[std::min(index + 1, points.size() - 1)];
        const vec2 forward = direction_of(after - before);
        nodes.push_back({{points[index] - right_of(forward) * lane, forward}, lane});
    }
    return nodes;
}

Nodes leg_nodes(const RoadGrid& roads, std::span<const Leg> route, std::size_t index,
                const LaneSettings& settings) {
    const Leg leg = route[index];
    if (index + 1 == route.size()) {
        Nodes nodes = crossing_nodes(roads, leg, leg.heading, settings);
        nodes.resize(nodes_per_tile / 2);
        nodes.back().middle.position = roads.centre(leg.tile);
        return nodes;
    }
    const Heading exit = route[index + 1].heading;
    if (exit == opposite(leg.heading)) {
        return turning_circle_nodes(roads, leg, settings);
    }
    return crossing_nodes(roads, leg, exit, settings);
}

/// The node of the first tile that the vehicle is passing now.
std::size_t node_beside(const Nodes& nodes, Pose vehicle) {
    // Looking from the nose tells apart the two sides of a turning circle.
    constexpr float nose = 2;
    const auto mismatch = [&](const Node& node) {
        return glm::distance(node.position(), vehicle.position) +
               glm::distance(node.middle.forward, vehicle.forward) * nose;
    };
    return std::ranges::min_element(nodes, {}, mismatch) - nodes.begin();
}

LaneProbe probe_at(const Node& node, std::span<const Footprint> obstacles,
                   const LaneSettings& settings) {
    // The probe reaches a node's spacing further, since smoothing starts each swing that early.
    constexpr float overhang = 1.25f;
    const Footprint ground{.centre = node.position(),
                           .forward = node.middle.forward,
                           .half_size =
                               settings.vehicle_size / 2.0f + vec2{overhang, settings.clearance}};
    const float reach = ground.half_size.x + ground.half_size.y;
    const auto is_in_way = [&](const Footprint& obstacle) {
        const float near = reach + obstacle.half_size.x + obstacle.half_size.y;
        return within(obstacle.centre, ground.centre, near) && obstacle.overlaps(ground);
    };
    return {ground, std::ranges::any_of(obstacles, is_in_way)};
}

/// Moves the node to the first place that is free. A vehicle in a lane swings out toward the other
/// one, and one in the middle leaves it by as little as will do, to either side.
void swing(Node& node, std::span<const Footprint> obstacles, const LaneSettings& settings,
           std::vector<LaneProbe>& probes) {
    const float lane = settings.lane_offset;
    const std::array outward{lane, lane / 4, 0.0f, -lane / 4, -lane};
    const std::array aside{0.0f, lane / 4, -lane / 4, lane, -lane};
    for (const float offset : settings.keeps_to_middle ? aside : outward) {
        if (!settings.keeps_to_middle && offset > node.offset) {
            continue;
        }
        probes.push_back(probe_at({node.middle, offset}, obstacles, settings));
        if (!probes.back().is_blocked) {
            node.offset = offset;
            return;
        }
    }
}

/// Spreads each move away from the middle over the nodes before and after it.
void ease_swings(Nodes& nodes) {
    const auto follow = [](Node& node, const Node& neighbour) {
        const float least = std::abs(neighbour.offset) - most_per_node;
        if (least > std::abs(node.offset)) {
            node.offset = std::copysign(least, neighbour.offset);
        }
    };
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        follow(nodes[index], nodes[index - 1]);
    }
    for (std::size_t index = nodes.size() - 1; index > 0; --index) {
        follow(nodes[index - 1], nodes[index]);
    }
}

/// Spreads each move toward the middle over the nodes before and after it.
void ease_offsets(Nodes& nodes) {
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        nodes[index].offset =
            std::min(nodes[index].offset, nodes[index - 1].offset + most_per_node);
    }
    for (std::size_t index = nodes.size() - 1; index > 0; --index) {
        nodes[index - 1].offset =
            std::min(nodes[index - 1].offset, nodes[index].offset + most_per_node);
    }
}

} // namespace

LaneWorkings lane_workings(const RoadGrid& roads, std::span<const Leg> route, Pose start,
                           std::span<const Footprint> obstacles, const LaneSettings& settings) {
    BENDAY_ASSERT(!route.empty());
    Nodes nodes = leg_nodes(roads, route, 0, settings);
    nodes.erase(nodes.begin(), nodes.begin() + static_cast<int>(node_beside(nodes, start)));
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Nodes more = leg_nodes(roads, route, index, settings);
        nodes.insert(nodes.end(), more.begin(), more.end());
    }
    std::vector<LaneProbe> probes;
    const auto ease = settings.keeps_to_middle ? ease_swings : ease_offsets;
    for (Node& node : nodes) {
        swing(node, obstacles, settings, probes);
    }
    const Pose beside = nodes.front().middle;
    nodes.front().offset = glm::dot(start.position - beside.position, right_of(beside.forward));
    ease(nodes);

    // The first side points the way that the vehicle does, so that a new track never jerks it.
    constexpr float lead_in = 1;
    constexpr float least_room = 2.5f;
    std::vector<vec2> corners{start.position, start.position + start.forward * lead_in};
    for (const Node& node : std::span(nodes).subspan(1)) {
        if (corners.size() > 2 || !within(node.position(), start.position, least_room)) {
            corners.push_back(node.position());
        }
    }
    return {std::move(corners), std::move(probes)};
}

Path lay_lane_track(const RoadGrid& roads, std::span<const Leg> route, Pose start,
                    std::span<const Footprint> obstacles, const LaneSettings& settings) {
    const LaneWorkings workings = lane_workings(roads, route, start, obstacles, settings);
    return smooth_path(workings.corners, settings.spacing);
}

} // namespace benday
