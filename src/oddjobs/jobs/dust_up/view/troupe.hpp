#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// Animates the aliens, and follows each with a camera.
class Troupe {
public:
    explicit Troupe(const State& state);

    /// `events` are of this tick.
    void advance(std::span<const Event> events, int ticks);

    /// The view in `area` that follows a seat.
    benday::RingLens lens_for(int seat, const Rect& area, float blend) const;

    /// The same for a small area, which has room for the alien's own floor only.
    benday::RingLens close_lens_for(int seat, const Rect& area, float blend) const;

    /// From where the alien is now to where it is drawn.
    vec2 nudge_of(int seat, float blend) const;

    /// `own_seat` is drawn in front.
    void draw(const Sight& sight, Moment moment, int own_seat) const;

private:
    struct Actor {
        ivec2 at{};
        ivec2 last_step{};
        ivec2 camera{};
        ivec2 camera_step{};
        float gait = 0; ///< Radians of the walk cycle.
        float sway = 0;
        float sway_speed = 0;
        int landed_at = long_ago;
    };

    Pose pose_of(int seat, Moment moment) const;
    void draw_actor(const Brush& brush, int seat, Moment moment) const;

    const State& state_;
    std::vector<Actor> actors_;
};

} // namespace oddjobs::dust_up
