#pragma once

#include "benday/ui/minimap.hpp"
#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The cards round the picture's edge: incentives, clock, streak, pay, seats and minimap.
class Hud {
public:
    void advance(const State& state);

    /// Returns the room that the cards take, for labels to keep out of. `keep_clear` is from
    /// `rects_to_keep_clear`.
    std::vector<benday::Rect> draw(const benday::Frame& frame, const Glimpse& glimpse,
                                   const benday::Minimap& map,
                                   std::span<const benday::Rect> keep_clear);

private:
    benday::Rect draw_incentives(const benday::Frame& frame, const State& state) const;
    benday::Rect draw_pay(const benday::Frame& frame) const;
    benday::Rect draw_streak(const benday::Frame& frame, const State& state, float right) const;
    benday::Rect draw_map(const benday::Frame& frame, const Glimpse& glimpse,
                          const benday::Minimap& map, std::span<const benday::Rect> keep_clear);

    std::array<benday::Pulse, 3> incentives_;
    benday::Pulse pay_;
    benday::Pulse streak_;
    bool is_map_high_ = false;
    std::optional<float> map_moved_at_; ///< In the view's seconds.
};

} // namespace oddjobs::bin_day
