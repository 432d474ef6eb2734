#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

inline constexpr std::array<std::string_view, 1> overlay_names{"hulls"};

/// Those that the frame asks for.
void draw_overlays(const benday::Frame& frame, const Easel& easel, const State& state);

} // namespace oddjobs::bag_drop
