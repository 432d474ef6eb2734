#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// One thing as its health leaves it, standing on the brush's origin. `index` picks its colours.
void draw_thing(const Brush& brush, Kind kind, int health, int index, benday::Outline outline = {});

/// Draws the things with their gauges, bolts and bubbles, and the pet.
class ThingsView {
public:
    explicit ThingsView(const State& state);

    void advance(std::span<const Event> events, int ticks);

    /// What those seats can reach is outlined.
    void draw(const Sight& sight, Moment moment, benday::SeatSet seats) const;

    /// The gauges and the beats, which go in front of the aliens.
    void draw_signs(const Sight& sight, Moment moment, benday::SeatSet seats) const;

private:
    struct Memory {
        int touched_at = long_ago;
        int fell_at = long_ago;
        int fell_toward = 1;
    };

    std::vector<bool> things_in_reach(benday::SeatSet seats) const;
    void draw_one(const Brush& brush, int index, Moment moment, bool is_outlined) const;
    void draw_body(const Brush& brush, int index, Moment moment, benday::Outline outline) const;
    float jolt_of(int index, Moment moment) const;

    const State& state_;
    std::vector<Memory> memories_;
    float afloat_ = 0; ///< From 0 to 1, as gravity goes.
};

} // namespace oddjobs::dust_up
