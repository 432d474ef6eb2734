#pragma once

#include "benday/ui/minimap.hpp"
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
    /// Makes a figure swell for a moment when it changes.
    struct Pulse {
        int value = 0;
        int ticks_since = 1000;

        void follow(int now);
        float scale() const;
    };

    benday::Rect draw_incentives(const benday::Frame& frame, const State& state) const;
    benday::Rect draw_pay(const benday::Frame& frame) const;

    std::array<Pulse, 3> incentives_;
    Pulse pay_;
};

} // namespace oddjobs::bin_day
