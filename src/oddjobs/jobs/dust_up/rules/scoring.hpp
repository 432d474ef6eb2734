#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// What a thing gives its owner's meter just now.
int worth_of(const State& state, const Thing& thing);

/// What a side's things and prize are worth together.
int worth_held_by(const State& state, Side side);

int full_meter(const State& state);

/// How full a side's meter is. Only that of a side that has filled it is 100.
int percent_of(const State& state, Side side);

/// The side whose meter is fuller, or that has won.
std::optional<Side> leader_of(const State& state);

/// Adds to a side's meter, with the handicap and the last stretch counted in.
void feed_meter(State& state, Side side, int amount);

/// One tick of the meters and of the count toward a knockout. It may end the round.
void keep_score(State& state);

} // namespace oddjobs::dust_up
