#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

/// Tells a view whether to move its own things on, so that they stop and slow down with the world.
class Metronome {
public:
    explicit Metronome(const Field& field) : field_(field), seen_tick_(field.tick) {}

    /// Call it once as the view advances. Things move on while the game waits behind a card.
    bool beats() {
        is_waiting_ = std::exchange(seen_tick_, field_.tick) == field_.tick;
        return is_waiting_ || field_.tempo.has_stepped;
    }

    /// How far a frame is from the world's step before the last (0) to its last (1).
    float blend(float between_ticks) const {
        const Tempo& tempo = field_.tempo;
        if (is_waiting_) {
            return between_ticks;
        }
        const float ticks = static_cast<float>(tempo.waited) + between_ticks;
        const bool is_stopped = !tempo.has_stepped && tempo.waited == 0;
        return is_stopped ? 1 : std::min(ticks / static_cast<float>(tempo.ticks_per_step), 1.0f);
    }

private:
    const Field& field_;
    int seen_tick_;
    bool is_waiting_ = true;
};

} // namespace oddjobs::wobble_league
