#pragma once

#include "benday/play/input.hpp"
#include "benday/play/options.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Carries on from the options' progress. Throws `benday::Error` if that is unreadable.
State starting_state(const Tuning& tuning, const benday::Options& options);

/// The option `days`: the game is won after so many receipts. Without it, a drive is endless.
benday::Extra<int> days_extra();

/// Plays one tick, with one input for each seat.
void step(State& state, std::span<const benday::Input> inputs);

/// With the truck parked where it is now, and any scoops on cones back in their tubs.
Progress progress_to_save(const State& state);

inline constexpr std::array<std::string_view, 5> event_names{"heatwave", "school-out", "craze",
                                                             "last-orders", "new-day"};

/// Makes happen at once whatever the input's `fire` commands name.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::sundae_drive
