#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// Rows and columns are those at which something may happen. They are two tiles apart.
struct LanePlan {
    int rows = 3;
    int columns = 5;
    int flips = 0;
    int counts = 0;
    int teleports = 0;
};

/// A board with no bags, whose lanes run from a feeder on the left to a column of flights on the
/// right, and never side by side. Empty if what was drawn does not fit.
std::optional<Sheet> lay_lanes(const LanePlan& plan, benday::Random& random);

} // namespace oddjobs::bag_drop
