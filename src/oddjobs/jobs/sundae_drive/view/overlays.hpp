#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

inline constexpr std::array<std::string_view, 3> overlay_names{"track", "hulls", "chunks"};

/// Those that the frame asks for.
void draw_overlays(const benday::Frame& frame, const benday::Viewport& viewport,
                   const State& state);

} // namespace oddjobs::sundae_drive
