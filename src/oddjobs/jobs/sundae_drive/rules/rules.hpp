#pragma once

#include "benday/play/input.hpp"
#include "benday/play/options.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Carries on from the options' progress. Throws `benday::Error` if that is unreadable.
State starting_state(const Tuning& tuning, const benday::Options& options);

/// Plays one tick, with one input for each seat.
void step(State& state, std::span<const benday::Input> inputs);

/// With the truck parked where it is now.
Progress progress_to_save(const State& state);

inline constexpr std::array<std::string_view, 4> event_names{"heatwave", "school-out", "craze",
                                                             "new-day"};

/// Makes happen at once whatever the input's `fire` commands name.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::sundae_drive
