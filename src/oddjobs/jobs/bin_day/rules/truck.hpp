#pragma once

#include "benday/roads/lane_track.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

constexpr vec2 truck_size{7, 2.6f};

/// The camera is turned 15°. These are the screen's right and up, on the ground.
constexpr vec2 screen_right{0.96592583f, -0.25881905f};
constexpr vec2 screen_up{-0.25881905f, -0.96592583f};

Footprint truck_body(benday::Pose truck);

/// The mouth of the hopper, at the back.
vec2 hopper_of(benday::Pose truck);

/// Where its driver sits.
vec2 cab_of(benday::Pose truck);

/// Where someone at `from` finds the nearer pair of levers, or the nearer tap.
vec2 levers_of(benday::Pose truck, vec2 from);
vec2 tap_of(benday::Pose truck, vec2 from);

/// The rectangle round the truck that the crew may roam and that bots may see.
Footprint play_area(benday::Pose truck);

/// The junction that the way lever acts on, and the way chosen there.
struct Fork {
    Leg junction;
    Heading chosen = Heading::north;
};

/// Empty if the goal comes before any junction.
std::optional<Fork> next_fork(const RoadGrid& roads, const Truck& truck);

/// The ways on from a junction that lead to the goal, from left to right as the camera sees them.
std::vector<Heading> ways_at(const Level& level, Leg junction);

/// Whether the truck will reach the goal within the time limit, if it keeps to its plan.
bool is_on_time(const State& state);

Truck truck_at_depot(const Level& level);

/// Lays a track along the route, from where the truck stands on its first leg.
void follow_route(Truck& truck, const Town& town, Route route);

/// Moves the choice at the next junction on through `ways_at`, or with -1 back, wrapping round, and
/// plans the route and the track afresh from where the truck stands.
void change_way(State& state, int seat, int steps);

bool can_halt(const World& world);
void halt_truck(State& state, int seat);

/// Moves the truck along its track.
void drive_truck(State& state);

} // namespace oddjobs::bin_day
