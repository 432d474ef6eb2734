#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

// Tiny Town. A train crosses the middle of the pitch on its viaduct, each way by turns.

/// How far from the middle it starts and ends its run.
constexpr float railway_reach = 24;

benday::Stance carriage_stance(const State& state, std::size_t carriage);
bool is_train_running(const State& state);

void run_train(State& state);

} // namespace oddjobs::wobble_league
