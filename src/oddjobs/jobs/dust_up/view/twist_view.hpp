#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// Draws what the round's twist does to the house.
class TwistView {
public:
    explicit TwistView(const State& state);

    void advance();

    /// The degrees by which the house leans as it spins.
    float lean() const;

    /// The airlocks and the inspector, behind the things.
    void draw_behind(const Sight& sight, Moment moment) const;

    /// The wind, and the dark round the torches of those seats.
    void draw_over(const Sight& sight, Moment moment, benday::SeatSet seats) const;

private:
    void draw_airlocks(const Sight& sight, Moment moment) const;
    void draw_inspector(const Sight& sight, Moment moment) const;
    void draw_wind(const Sight& sight, Moment moment) const;
    void draw_dark(const Sight& sight, Moment moment, benday::SeatSet seats) const;

    const State& state_;
    float strength_ = 0; ///< It eases from 0 to 1 as a spell begins.
};

} // namespace oddjobs::dust_up
