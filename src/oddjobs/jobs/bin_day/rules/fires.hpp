#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Whoever comes nearer to a fire's middle than this is burnt. Metres.
float fire_radius(int size);

/// Takes a size off a burning fire, and pays if that puts it out.
void dampen_fire(State& state, int index, int seat);

/// Starts fires as the truck comes near, grows them, and burns those who step in.
void tend_fires(State& state);

} // namespace oddjobs::bin_day
