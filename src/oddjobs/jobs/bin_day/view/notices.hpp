#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"

namespace oddjobs::bin_day {

/// An incentive with its star and how far it has got, as the HUD and the summary list it.
benday::Notice::Row incentive_row(const benday::Locale& locale, const Standing& standing);

benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            const benday::Options& options);
benday::Notice summary_for(const benday::Locale& locale, const State& state, std::string_view mode);
benday::Notice scramble_summary(const benday::Locale& locale, const State& state,
                                const benday::Audience& audience);

std::vector<benday::LabelPart> controls_for(const benday::Locale& locale, const Level& level,
                                            const benday::ButtonNames& names);

} // namespace oddjobs::bin_day
