#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Today's orders, or the rules of the race.
benday::Notice briefing_for(const benday::Locale& locale, const State& state);

/// The day's trade so far, or how a race has ended.
benday::Notice summary_for(const benday::Locale& locale, const State& state);
/// What is worth telling of a day that has had its receipt.
benday::Notice day_summary(const benday::Locale& locale, const Progress& closed,
                           const Tuning& tuning);
benday::Notice parade_summary(const benday::Locale& locale, const State& state,
                              const benday::Audience& audience);

/// For the post that a seat has.
std::vector<benday::LabelPart> controls_for(const benday::Locale& locale,
                                            const benday::ButtonNames& names, const State& state,
                                            int seat);

} // namespace oddjobs::sundae_drive
