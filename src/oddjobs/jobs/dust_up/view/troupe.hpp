#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// Animates and draws the aliens.
class Troupe {
public:
    /// The figures must outlive it.
    Troupe(const State& state, std::span<const Figure> figures);

    /// `events` are of this tick.
    void advance(std::span<const Event> events, int ticks);

    /// From where the alien is now to where it is drawn.
    vec2 nudge_of(int seat, float blend) const;

    /// Those seats are drawn in front.
    void draw(const Sight& sight, Moment moment, benday::SeatSet seats) const;

private:
    struct Actor {
        ivec2 at{};
        ivec2 last_step{};
        float gait = 0; ///< Radians of the walk cycle.
        float sway = 0;
        float sway_speed = 0;
        int landed_at = long_ago;
        int vacuumed_at = long_ago;
    };

    Pose pose_of(int seat, Moment moment) const;
    void draw_actor(const Brush& brush, int seat, Moment moment) const;
    void draw_signs(const Brush& brush, int seat, Moment moment) const;

    const State& state_;
    std::span<const Figure> figures_;
    std::vector<Actor> actors_;
};

} // namespace oddjobs::dust_up
