#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The cards that open and close a game.
benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            const benday::Options& options);
benday::Notice summary_for(const benday::Locale& locale, const State& state,
                           const benday::Options& options, const benday::Audience& audience);

} // namespace oddjobs::bag_drop
