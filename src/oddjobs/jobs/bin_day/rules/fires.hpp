#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Whoever comes nearer to a fire's middle than this is burnt. Metres.
float fire_radius(int size);

/// Takes a size off a burning fire, and pays if that puts it out.
void dampen_fire(State& state, int index, int seat);

/// Starts one that has no spot, such as where a fire pot lands.
void start_fire(State& state, vec2 position, vec2 creeps);

/// Whether a fire starts another when its `smoulder` ends. Each does so once, and water delays it.
bool will_spread(const World& world, const Fire& fire);
vec2 next_fire_place(const State& state, const Fire& fire);

/// Starts fires as the truck comes near, grows and spreads them, and burns those who step in.
void tend_fires(State& state);

} // namespace oddjobs::bin_day
