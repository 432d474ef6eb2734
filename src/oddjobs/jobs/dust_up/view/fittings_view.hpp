#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// Draws what is built into the house: decks, lifts, ledges, the chute, tubes and snappers.
class FittingsView {
public:
    explicit FittingsView(const State& state);

    void advance(std::span<const Event> events, int ticks);

    void draw(const Sight& sight, Moment moment) const;

private:
    void draw_decks(const Sight& sight) const;
    void draw_lifts(const Sight& sight, Moment moment) const;
    void draw_ledges(const Sight& sight, Moment moment) const;
    void draw_snapper(const Brush& brush, int snapper, Moment moment) const;

    const State& state_;
    std::vector<int> sprung_at_;    ///< For each ledge.
    std::vector<int> lift_heights_; ///< At the last tick.
    std::vector<int> lift_steps_;
    int gulped_at_ = long_ago;
};

} // namespace oddjobs::dust_up
