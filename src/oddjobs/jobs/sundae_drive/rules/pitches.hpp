#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// A stop counts as a handbrake stop if it began at this speed or more.
constexpr float sliding_speed = 6;

/// How far from a bay's middle, along it and across, a stop is still on the spot.
constexpr vec2 bullseye{1.5f, 1.8f};

/// The bay on the truck's right, at the pitch in its chunk, or the other if it is about to stop
/// there. Its `forward` is the truck's way.
std::optional<Footprint> bay_ahead(const State& state);

/// How far the truck would slide on if the handbrake were pulled now.
float sliding_metres(const State& state);

/// The bay that the truck is coming up to fast enough for a handbrake stop, if there is one.
std::optional<Footprint> bay_to_slide_to(const State& state);

/// 1 for a stop in the bay, 2 for a handbrake stop there, and 3 for one on its middle.
int grade_of(const Footprint& bay, vec2 place, bool is_slide);

/// Follows the truck's stops, and grades one that ends on a pitch. Call it once a tick.
void judge_stop(State& state, bool has_handbrake);

} // namespace oddjobs::sundae_drive
