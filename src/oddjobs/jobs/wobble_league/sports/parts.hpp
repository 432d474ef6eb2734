#pragma once

#include "benday/core/fields.hpp"
#include "benday/paint/paint_map.hpp"
#include "oddjobs/jobs/wobble_league/rules/animal.hpp"

#include <array>
#include <vector>

namespace oddjobs::wobble_league {

/// What the sports keep besides their points. Each uses only its own.
struct SportPart {
    // Paint Ball.
    std::vector<benday::PaintMap> paint; ///< For each of the pitch's surfaces.

    // Sumo.
    int bout_ticks = 0; ///< Since this round began.

    // Crown and Hot Potato.
    int holder = nobody;
    int passer = nobody; ///< Who gave the potato to its holder.
    int fuse = 0; ///< Ticks until the potato bursts or, with no holder, until the next comes.
    int loose_ticks = 0; ///< For which the crown has been nobody's.

    BENDAY_FIELDS(paint, bout_ticks, holder, passer, fuse, loose_ticks);
};

} // namespace oddjobs::wobble_league
