#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Snow, rain, the river's clock, and the look of time running backward.
class Atmosphere {
public:
    Atmosphere(const State& state, const benday::Options& options);

    void advance(const State& state);

    /// Snow gathers on the things that the scene holds so far, which should be the scenery.
    void draw(const benday::Frame& frame, const Glimpse& glimpse,
              const benday::Viewport& viewport) const;

private:
    bool is_winter_;
    bool is_stormy_;
    int world_clock_;
    int ticks_;      ///< They run back with the world's clock, and on while it waits behind a card.
    int step_ = 0;   ///< By how many they last moved.
    float tape_ = 0; ///< From 0 to 1, as the rewind's look comes in.
};

} // namespace oddjobs::bin_day
