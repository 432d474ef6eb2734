#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/bin_day/rules/load.hpp"

namespace oddjobs::bin_day {

enum class Doing {
    nothing,
    lifting,
    throwing,
    whacking,
    filling,
    splashing,
    helping,
    pulling,
    flinching,
    cranking,
    // In the rest, a worker is off its feet.
    knocked_out,
    returning,
    driving,
    tumbling,
    flattened,
    carried,
    flying,
    swallowed ///< By the hopper or a hole.
};

constexpr bool is_on_feet(Doing doing) {
    return doing < Doing::knocked_out;
}

/// Whether a worker is out of the street altogether, and has no say in where it goes.
constexpr bool is_aloft(Doing doing) {
    return doing >= Doing::carried;
}

struct Worker {
    vec2 position{};
    vec2 velocity{};
    vec2 facing{0, 1};
    vec2 stick{}; ///< Turned into the world's axes.
    int health = 0;
    int holding = none;  ///< A load.
    int spare_pours = 0; ///< In a hose pack.

    Doing doing = Doing::nothing;
    Timer busy;
    Timer dash;
    int safe_until = 0;
    int heal_at = 0;
    int stray_ticks = 0; ///< How long the worker has been outside the play area.

    benday::Buttons held;
    benday::Buttons waiting; ///< Presses that came while the worker was busy.
    int waiting_until = 0;

    Heading pointing = Heading::north;
    int pointing_until = 0;
    int carrying = none;  ///< A mate's seat.
    int steady_until = 0; ///< Until then nothing knocks it over.
    vec2 flown_from{};
    Target landing;

    void face(vec2 place) {
        facing = benday::direction_of(place - position, facing);
    }

    benday::Pose pose() const {
        return {position, facing};
    }

    /// Whether it is on its feet in the street.
    bool is_up() const {
        return is_on_feet(doing);
    }

    bool has_free_hands() const {
        return holding == none && carrying == none;
    }

    /// Whether it began that on the latest tick.
    bool has_just_begun(Doing what, int clock) const {
        return doing == what && busy.start == clock;
    }

    BENDAY_FIELDS(position, velocity, facing, stick, health, holding, spare_pours, doing, busy,
                  dash, safe_until, heal_at, stray_ticks, held, waiting, waiting_until, pointing,
                  pointing_until, carrying, steady_until, flown_from, landing);
};

} // namespace oddjobs::bin_day
