#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

constexpr float worker_radius = 0.42f;

/// Where a seat starts, and where a straggler is brought back to.
vec2 place_beside_truck(const Town& town, benday::Pose truck, int seat);

int most_health(const State& state, int seat);

/// Whether a zone of that kind covers a place.
bool is_in(const World& world, ZoneKind kind, vec2 place);

/// Keeps a worker from doing anything else for a moment.
void start_doing(State& state, int seat, Doing doing, int ticks);

/// Costs a point of health and whatever is held, unless the worker was hurt a moment ago.
void hurt_worker(State& state, int seat, vec2 from, Happening how);

void get_up(State& state, int seat);

/// Runs a worker's timers, moves it by its stick, and fetches it if it has strayed.
void move_worker(State& state, int seat);

} // namespace oddjobs::bin_day
