#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// Draws the band that holds the teams, the racing meters, the map and the news. It covers nothing
/// of the house.
class Hud {
public:
    /// All three must outlive it.
    Hud(const State& state, const benday::Options& options, std::span<const Figure> figures);

    void advance(std::span<const Event> events, int ticks);

    /// The map has the place `middle` in its middle.
    void draw(const benday::Frame& frame, const Rect& band, int middle, Moment moment) const;

    /// About the origin, and `reach` to either side of it.
    void draw_meters(const benday::Frame& frame, float reach, Moment moment) const;

private:
    void draw_team(const benday::Frame& frame, int team, const Rect& area) const;
    void draw_meter(const benday::Frame& frame, Side side, float reach, Moment moment) const;

    /// What takes the map's place for a moment, if anything does.
    std::string news(const benday::Locale& locale, Moment moment) const;

    const State& state_;
    const benday::Options& options_;
    std::span<const Figure> figures_;
    Score score_;
    int stretch_began_at_ = long_ago;
    int emptied_at_ = long_ago;
};

} // namespace oddjobs::dust_up
