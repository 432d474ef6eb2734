#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// One thing as its health leaves it, standing on the brush's origin. `index` picks its colours.
void draw_thing(const Brush& brush, Kind kind, int health, int index, benday::Outline outline = {});

/// The centimetres from a thing's foot to its top, while it is whole.
float height_of(Kind kind);

/// Draws the things, their gauges and bubbles, the pickups and the whirls.
class ThingsView {
public:
    explicit ThingsView(const State& state);

    void advance(std::span<const Event> events, int ticks);

    /// What `own_seat` can reach is outlined.
    void draw_things(const Sight& sight, Moment moment, int own_seat) const;

    /// These go in front of the aliens.
    void draw_goodies(const Sight& sight, Moment moment) const;

private:
    void draw_one(const Brush& brush, int index, Moment moment, bool is_in_reach) const;

    const State& state_;
    std::vector<int> touched_at_;
};

} // namespace oddjobs::dust_up
