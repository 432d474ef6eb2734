#pragma once

#include "benday/play/input.hpp"
#include "benday/scene/camera.hpp"

#include <optional>
#include <vector>

namespace oddjobs::bag_drop {

/// A part of the HUD that the mouse can use, as it was last drawn.
struct HotSpot {
    benday::Rect pixels;
    benday::Command hover; ///< It may be empty.
    benday::Command click;
};

struct HotSpots {
    std::vector<HotSpot> spots;

    /// The time slider's track, and the moment at its right end.
    std::optional<benday::Rect> slider;
    int slider_ticks = 0;
};

} // namespace oddjobs::bag_drop
