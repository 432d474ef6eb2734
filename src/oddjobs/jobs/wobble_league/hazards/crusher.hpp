#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

// The junkyard. A press drops onto the middle of the pitch, and a magnet brings it somebody to
// flatten.

constexpr Zone crusher_bed{{}, vec2{2.2f}};
constexpr float crusher_top = 17; ///< Where it rests, which is out of the picture.

/// The height of the press's underside.
float crusher_height(const State& state);

void add_magnet(State& state);
void run_crusher(State& state);

} // namespace oddjobs::wobble_league
