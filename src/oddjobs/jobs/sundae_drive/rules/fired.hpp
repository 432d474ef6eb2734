#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

inline constexpr std::array<std::string_view, 4> event_names{"heatwave", "school-out", "craze",
                                                             "new-day"};

/// Makes happen at once whatever the input's `fire` commands name.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::sundae_drive
