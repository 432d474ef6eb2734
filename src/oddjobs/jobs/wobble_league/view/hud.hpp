#pragma once

#include "benday/ui/pulse.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"

#include <array>

namespace oddjobs::wobble_league {

/// The scoreboard, the twist and the referee's calls. They keep to the edges of the picture.
class Hud {
public:
    Hud(const State& state, const SportView& sport);

    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame) const;

private:
    void draw_scoreboard(const benday::Frame& frame) const;
    void draw_twist(const benday::Frame& frame) const;
    void draw_reminder(const benday::Frame& frame) const;
    void draw_call(const benday::Frame& frame) const;

    const State& state_;
    const SportView& sport_;
    std::array<benday::Pulse, benday::most_seats> points_;
    benday::Pulse seconds_left_;
    Event call_;
    int ticks_since_call_ = 1000;
};

} // namespace oddjobs::wobble_league
