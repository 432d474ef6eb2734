#pragma once

#include "benday/ui/pulse.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

namespace oddjobs::wobble_league {

/// The scoreboard, the tags over the animals, and the referee's calls.
class Hud {
public:
    explicit Hud(const State& state);

    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame, const benday::Viewport& viewport,
              const Troupe& troupe) const;

private:
    void draw_clock(const benday::Frame& frame) const;
    void draw_paint_shares(const benday::Frame& frame) const;
    void draw_points(const benday::Frame& frame) const;
    void draw_reminder(const benday::Frame& frame) const;
    void draw_call(const benday::Frame& frame) const;

    const State& state_;
    std::array<benday::Pulse, 2> points_;
    benday::Pulse seconds_left_;
    std::string_view call_; ///< Its key in the locale.
    int call_team_ = nobody;
    int ticks_since_call_ = 1000;
};

void draw_tags(const benday::Frame& frame, const benday::Viewport& viewport, const Field& field,
               const Troupe& troupe);

/// `progress` is from 0 to 1.
void draw_baking(const benday::Frame& frame, float progress);

} // namespace oddjobs::wobble_league
