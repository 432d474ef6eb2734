#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The state and the options must outlive it.
std::unique_ptr<benday::View> make_round_view(const State& state, const benday::Options& options);

} // namespace oddjobs::dust_up
