#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// Rows and columns are those at which something may happen. They are two tiles apart.
struct LanePlan {
    int rows = 3;
    int columns = 5;

    /// A crossing stands for a flip-flop whose branch crosses a lane, and a wired gate needs a
    /// plate in the list too. Pads and docks come with their teleports.
    std::vector<Kind> parts;
};

/// A board with no bags, whose lanes run from feeders on the left to a column of flights on the
/// right, and never side by side. Empty if what was drawn does not fit.
std::optional<Sheet> lay_lanes(const LanePlan& plan, benday::Random& random);

} // namespace oddjobs::bag_drop
