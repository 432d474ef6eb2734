#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            const benday::Options& options, const benday::Audience& audience);
benday::Notice summary_for(const benday::Locale& locale, const State& state,
                           const benday::Options& options, const benday::Audience& audience);

/// The side that the victory picture shows: the round's winner, or after the last round the
/// match's.
Side celebrated_side(const State& state, const benday::Options& options);

} // namespace oddjobs::dust_up
