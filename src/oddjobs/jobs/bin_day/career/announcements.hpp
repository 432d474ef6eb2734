#pragma once

#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/screens/context.hpp"

namespace oddjobs::bin_day {

/// The name of the icon of a twist, or of a mode other than the round.
std::string icon_of_variant(std::string_view variant);

/// Tells in toasts of a day's records and unlocks, and of the wallet's share of a run's pay.
void announce_day(Context& context, const DayPlayed& day, const DayReport& report);

void announce_resuming(Context& context);

/// Makes a summary show what was really paid.
void amend_summary(benday::Notice& summary, const benday::Locale& locale, const DayPlayed& day,
                   const DayReport& report);

} // namespace oddjobs::bin_day
