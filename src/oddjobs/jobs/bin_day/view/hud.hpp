#pragma once

#include "benday/ui/minimap.hpp"
#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The cards round the picture's edge: incentives, clock, pay, seats and minimap.
class Hud {
public:
    void advance(const State& state);

    /// Returns the room that the cards take, for labels to keep out of.
    std::vector<benday::Rect> draw(const benday::Frame& frame, const Glimpse& glimpse,
                                   const benday::Minimap& map) const;

private:
    benday::Rect draw_incentives(const benday::Frame& frame, const State& state) const;
    benday::Rect draw_pay(const benday::Frame& frame) const;

    std::array<benday::Pulse, 3> incentives_;
    benday::Pulse pay_;
};

} // namespace oddjobs::bin_day
