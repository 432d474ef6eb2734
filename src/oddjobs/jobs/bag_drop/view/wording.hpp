#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// Of a kind of piece, in the locale. With _NOTE it says what the piece does.
std::string key_of(Kind kind);

/// Of a gate, a teleport or a belt.
std::string_view icon_of(Kind kind);

/// Such as "3. Turn About".
std::string level_title(const benday::Locale& locale, int index);
std::string title_of(const benday::Locale& locale, const State& state,
                     const benday::Options& options);

/// What a teaching level has to say. Empty for the others.
std::string tip_for(const benday::Locale& locale, const benday::Options& options);

std::string tool_text(const benday::Locale& locale, Tool tool, int speed);
std::string failure_text(const benday::Locale& locale, const Failure& failure);

benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            const benday::Options& options);
benday::Notice summary_for(const benday::Locale& locale, const State& state);

std::vector<benday::LabelPart> controls_for(const benday::Locale& locale, const State& state,
                                            const benday::ButtonNames& names);

} // namespace oddjobs::bag_drop
