#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/geometry/path.hpp"
#include "benday/roads/routing.hpp"

namespace benday {

/// In metres.
struct LaneSettings {
    vec2 vehicle_size{7, 2.6f};   ///< Length and width.
    float lane_offset = 2;        ///< To the right of the road's middle.
    float clearance = 0.4f;       ///< Kept between the vehicle and what is parked.
    float turning_radius = 3.6f;  ///< In a dead end.
    float spacing = 0.45f;        ///< The most between two points of the result.
    bool keeps_to_middle = false; ///< The lanes then serve only for getting round obstacles.
};

/// The smooth line that a vehicle's middle follows from `start`, which lies on the route's first
/// tile, to the middle of its last. Unless it keeps to the middle, it keeps to the right and takes
/// the middle only in right turns. It swings out round obstacles. It drives through one that leaves
/// no lane free.
Path lay_lane_track(const RoadGrid& roads, std::span<const Leg> route, Pose start,
                    std::span<const Footprint> obstacles, const LaneSettings& settings = {});

/// A place that was tried for the vehicle, on the way to a track.
struct LaneProbe {
    Footprint ground;
    bool is_blocked = false;
};

/// How a track comes about, for debug views.
struct LaneWorkings {
    std::vector<vec2> corners; ///< Before they are smoothed.
    std::vector<LaneProbe> probes;
};

LaneWorkings lane_workings(const RoadGrid& roads, std::span<const Leg> route, Pose start,
                           std::span<const Footprint> obstacles, const LaneSettings& settings = {});

} // namespace benday
