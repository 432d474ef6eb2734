#pragma once

#include "benday/ui/ring_lens.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

inline constexpr std::array<std::string_view, 2> overlay_names{"hulls", "chunks"};

/// Those that the frame asks for.
void draw_overlays(const benday::Frame& frame, const benday::RingLens& lens, const State& state);

} // namespace oddjobs::dust_up
