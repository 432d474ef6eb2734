#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Today's orders.
benday::Notice briefing_for(const benday::Locale& locale, const Progress& progress);

/// The totals so far.
benday::Notice summary_for(const benday::Locale& locale, const Progress& progress);

std::vector<benday::LabelPart> controls_for(const benday::Locale& locale,
                                            const benday::ButtonNames& names, int seat);

} // namespace oddjobs::sundae_drive
