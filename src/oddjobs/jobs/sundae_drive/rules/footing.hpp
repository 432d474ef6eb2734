#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Where the driver is, on foot or at the wheel, and the way that the camera looks from there.
benday::Pose driver_pose(const State& state);

/// Whether someone could appear or vanish there unseen.
bool is_out_of_sight(const State& state, vec2 point);

/// Whether someone there is too far off to matter any more.
bool is_left_behind(const State& state, vec2 point);

/// Somewhere on a street round the driver, in a block and on an arm drawn at random.
struct StreetDraw {
    const Block& block;
    const benday::Arm& arm;
    benday::Pose pose; ///< From the origin. It faces away from the hub.
};

StreetDraw draw_street(State& state);

/// A solid prop that has not fallen, measured from the origin.
struct Standing {
    const Block* block = nullptr;
    int index = 0;
    Footprint ground;
};

/// Those within so many metres of a point.
std::vector<Standing> props_near(const State& state, vec2 point, float metres);

/// The table of today's party, if that is near.
std::optional<Footprint> party_table(const State& state);

/// The nearest place within bounds at which a person is clear of props and vehicles.
vec2 keep_clear(const State& state, vec2 point);

/// Where a person should head next, to get round whatever is in the way.
vec2 next_waypoint(const State& state, vec2 from, vec2 to);

} // namespace oddjobs::sundae_drive
