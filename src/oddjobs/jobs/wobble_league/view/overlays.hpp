#pragma once

#include "benday/physics/rigids.hpp"
#include "benday/ui/view.hpp"

namespace oddjobs::wobble_league {

inline constexpr std::array<std::string_view, 1> overlay_names{"hulls"};

/// Those that the frame asks for.
void draw_overlays(const benday::Frame& frame, const benday::Viewport& viewport,
                   const benday::Rigids& world);

} // namespace oddjobs::wobble_league
