#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Who has a post, or `nobody`.
int seat_at(const State& state, Post post);

/// Whether that seat is the driver, and is steering.
bool is_driving(const State& state, int seat);

/// Whether that seat is the driver, and is out of the cab.
bool is_on_foot(const State& state, int seat);

/// Whether the truck is slow enough for people to come up to it, and for the crew to move about.
bool has_stopped(const State& state);

/// The post that `special` would take a seat to. It takes the wheel from nobody.
Post next_post(const State& state, int seat);

/// Whether holding the stick up would take a seat from the hatch to the wheel.
bool may_take_wheel(const State& state, int seat);

/// Takes a seat to a post. Whoever had it gets the old one.
void swap_posts(State& state, int seat, Post wanted);

} // namespace oddjobs::sundae_drive
