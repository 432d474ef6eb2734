#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// How far from its foot a tall thing lands.
constexpr int topple_reach = cell_width + 300;

/// Whether a tall thing that stands at `foot` would land on that point, if it fell that way.
bool is_under_fall(const House& house, ivec2 foot, int direction, ivec2 point);

/// Whether water that has run `reach` from `source` has come to a thing that it breaks.
bool is_washed_away(const House& house, ivec2 source, int reach, const Thing& thing);

/// Sets a thing that has just been wrecked creaking or gurgling, if it is of a kind that chains.
void start_collapse(State& state, const Worker& worker, int thing);

/// One tick of falls and floods. A thing that has been mended a little does not collapse.
void run_chains(State& state);

} // namespace oddjobs::dust_up
