#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

class Hud {
public:
    Hud(const State& state, const benday::Options& options);

    void advance();

    /// A seat's side, wins, boost and map, in the outer top corner of its view. `picture` is the
    /// size of all views together.
    void draw_corner(const benday::Frame& frame, vec2 picture, int seat, const Sight& sight) const;

    /// The two meters, which race from either side to the cup in the middle of the picture.
    /// The first seat's is on the left.
    void draw_meters(const benday::Frame& frame, vec2 picture, Moment moment) const;

private:
    void draw_meter(const benday::Frame& frame, Side side, float reach, Moment moment) const;

    const State& state_;
    const benday::Options& options_;
    Score score_;
    std::array<benday::Pulse, 2> owned_;
};

/// A seat's name over its alien, where two of a side look alike. `nudge` is the troupe's.
void draw_name_tag(const benday::Frame& frame, const State& state, int seat, const Sight& sight,
                   vec2 nudge);

} // namespace oddjobs::dust_up
