#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

std::string side_name(const benday::Locale& locale, Side side);

/// What its press does.
std::string work_name(const benday::Locale& locale, Side side);

std::string side_icon(Side side);

benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            const benday::Options& options, benday::SeatSet people);
benday::Notice summary_for(const benday::Locale& locale, const State& state,
                           const benday::Options& options, benday::SeatSet people);
std::vector<benday::LabelPart> controls_for(const benday::Locale& locale,
                                            const benday::ButtonNames& names, Side side);

} // namespace oddjobs::dust_up
