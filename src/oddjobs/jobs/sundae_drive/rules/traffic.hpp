#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// A car that is so far from a junction's middle, or nearer, is crossing it.
constexpr float junction_zone = 13;

/// Brings in cars out of sight, drives them, and drops those left behind.
void move_traffic(State& state);

/// Pushes a car off its lane. It finds its way back as it drives on.
void shove(Car& car, vec2 by);

/// Whether a car has the right to cross that chunk's junction just now.
bool is_junction_taken(const State& state, Chunk chunk);

/// The speed from which a gentle driver can stop within so many metres.
float stopping_speed(float metres);

/// The metres of a course that a vehicle can drive before it is near something. Beyond what it
/// need care about, the answer is a large number.
float clear_metres(const State& state, const Course& course, const benday::Vehicle& vehicle,
                   const Footprint& obstacle);

/// The same, for the nearest of everyone on foot.
float metres_to_people(const State& state, const Course& course, const benday::Vehicle& vehicle);

/// How fast the next bend can be taken. `comfort` is the most sideways acceleration.
float bend_speed(const State& state, const Course& course, float comfort = 3.5f);

} // namespace oddjobs::sundae_drive
