#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// From 0, at opening, to 1.
float share_of_day(const State& state);

/// The hours since opening, so many ticks from now.
float hours_open(const State& state, int ticks_on = 0);

/// Whether it is the day's last stretch, in which tips are doubled.
bool is_last_orders(const State& state);

/// Moves the clock on, with its occasions, and shuts the hatch at the day's end.
void pass_time(State& state);

/// The receipt takes so long to print.
constexpr int printing_ticks = 270;

/// One tick of the receipt. Once it has printed, a press moves on, as does a long wait.
void read_receipt(State& state, bool is_pressed);

void begin_occasion(State& state, Occasion occasion);

/// With a full freezer and new orders.
void begin_day(State& state);

/// The truck pulls up for so long at a landmark, or for a view.
constexpr int landmark_ticks = 170;

/// Notes a region or a landmark that the driver has come upon.
void look_around(State& state);

/// Puts the regions within so many of one on the map.
void hear_of_regions(Progress& progress, RegionId middle, int reach);

/// Whether the map shows a region's market and sites.
bool is_known(const Progress& progress, RegionId region);

} // namespace oddjobs::sundae_drive
