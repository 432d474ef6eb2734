#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/screens/context.hpp"

namespace oddjobs {

/// Makes people's highlights felt: their gamepads rumble, and a hard blow stops the picture for an
/// instant. The rules know nothing of either.
class Impacts {
public:
    /// Call it after each confirmed tick.
    void hear(const benday::Game& game, Context& context);

    /// How many of a frame's seconds are left for the game, after any hit-stop.
    double let_through(double seconds);

private:
    double stopped_seconds_ = 0;
};

} // namespace oddjobs
