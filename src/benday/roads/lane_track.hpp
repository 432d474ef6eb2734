#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/geometry/path.hpp"
#include "benday/roads/routing.hpp"

namespace benday {

/// All lengths are in metres.
struct LaneSettings {
    vec2 vehicle_size{7, 2.6f};  ///< Length and width.
    float lane_offset = 2;       ///< From the road's centre line to the middle of the right lane.
    float clearance = 0.4f;      ///< The gap kept between the vehicle and obstacles.
    float turning_radius = 3.6f; ///< The radius of a U-turn in a dead end.
    float spacing = 0.45f;       ///< The greatest distance between two points of the track.

    /// Follows the centre line, and uses lanes only to pass obstacles.
    bool keeps_to_middle = false;
};

/// The smooth path of a vehicle's centre from `start`, which lies on the route's first tile, to the
/// middle of its last. The route must not be empty. Unless `keeps_to_middle` is set, the path keeps
/// to the right lane, and takes the centre line only in right turns. It swings out round obstacles,
/// and passes through any that leaves no lane free.
Path lay_lane_track(const RoadGrid& roads, std::span<const Leg> route, Pose start,
                    std::span<const Footprint> obstacles, const LaneSettings& settings = {});

/// A position that was tested for the vehicle while a track was planned.
struct LaneProbe {
    Footprint ground;
    bool is_blocked = false;
};

/// The intermediate results of `lay_lane_track`, for debug views.
struct LaneWorkings {
    std::vector<vec2> corners; ///< The track's corners, before smoothing.
    std::vector<LaneProbe> probes;
};

LaneWorkings lane_workings(const RoadGrid& roads, std::span<const Leg> route, Pose start,
                           std::span<const Footprint> obstacles, const LaneSettings& settings = {});

} // namespace benday
