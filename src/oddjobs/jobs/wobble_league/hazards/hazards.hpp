#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Something that comes round again and again, by the arena's clock.
struct Cycle {
    /// `seconds` are at difficulty 2. With `offset`, a share of the period, it comes that much
    /// sooner.
    Cycle(const State& state, float seconds, float offset = 0);

    int count = 0; ///< How often it has come.
    int since = 0; ///< Steps since it last did, or since the clock started.
    int until = 0; ///< Steps until it next does.

    /// Whether it has come within so many steps.
    bool is_within(int steps) const;
};

/// One arena's hazards. Each is a file in this folder.
struct Hazards {
    void (*add)(State& state) = nullptr;
    /// Called before the world moves. It lists its dangers afresh.
    void (*run)(State& state) = nullptr;
};

void add_hazards(State& state);
/// Call the first before the world moves, and the second after.
void run_hazards(State& state);
void settle_bumpers(State& state);
/// Sets the arena's clock back to a quiet moment, for a kick-off.
void calm_hazards(State& state);

/// Where one of the pitch's surfaces is.
benday::Stance stance_of(const State& state, std::size_t surface);

} // namespace oddjobs::wobble_league
