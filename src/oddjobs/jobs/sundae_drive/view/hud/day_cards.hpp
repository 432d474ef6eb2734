#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// The cards at the top left: the region, and the day with its clock, takings and orders.
class DayCards {
public:
    explicit DayCards(const State& state);

    void advance(const State& state);

    /// Returns the room that it uses.
    benday::Rect draw(const benday::Frame& frame, const State& state) const;
    /// Only the clock and the takings, for while the counter needs all eyes.
    benday::Rect draw_briefly(const benday::Frame& frame, const State& state) const;

private:
    benday::Rect draw_region(const benday::Frame& frame, const State& state) const;
    benday::Rect draw_day(const benday::Frame& frame, const State& state, float top) const;
    void draw_takings(const benday::Frame& frame, const State& state, float width) const;
    void draw_orders(const benday::Frame& frame, const State& state, float width) const;

    benday::Pulse takings_;
    benday::Pulse stars_;
    std::array<benday::Pulse, open_orders> orders_;
    RegionId region_;
    int ticks_in_region_ = 1000;
};

} // namespace oddjobs::sundae_drive
