#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The state must outlive it. Baked light is kept in `cache`, unless that is empty.
std::unique_ptr<benday::View> make_round_view(const State& state,
                                              const std::filesystem::path& cache);

} // namespace oddjobs::wobble_league
