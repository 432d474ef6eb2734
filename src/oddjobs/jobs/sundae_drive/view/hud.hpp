#pragma once

#include "oddjobs/jobs/sundae_drive/view/hotbar.hpp"

namespace oddjobs::sundae_drive {

/// The cards round the picture's edge, but for the minimap.
class Hud {
public:
    explicit Hud(const State& state);

    void advance(const State& state);

    /// Returns the room that it uses. The first is that of the cards at the top left.
    std::vector<benday::Rect> draw(const benday::Frame& frame, const State& state) const;

private:
    benday::Rect draw_region(const benday::Frame& frame, const State& state) const;
    benday::Rect draw_orders(const benday::Frame& frame, const State& state, float top) const;
    benday::Rect draw_counters(const benday::Frame& frame) const;

    Hotbar hotbar_;
    benday::Pulse money_;
    benday::Pulse run_over_;
    std::array<benday::Pulse, orders_a_day> orders_;
    RegionId region_;
    int ticks_in_region_ = 1000;
};

} // namespace oddjobs::sundae_drive
