#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// Of a kind of piece, in the locale. With _NOTE it says what the piece does.
std::string key_of(Kind kind);
std::string_view name_of(Kind kind);

/// Of a piece that bags ride over, or an ordered flight.
std::string_view icon_of(Kind kind);

/// Of what one side of Versus sends to the other.
std::string_view gift_icon(int gift);

/// Such as "3. Turn About".
std::string level_title(const benday::Locale& locale, int index);
std::string title_of(const benday::Locale& locale, const State& state,
                     const benday::Options& options);

/// What a teaching level has to say, or Overtime of its newest trouble. Otherwise it is empty.
std::string tip_for(const benday::Locale& locale, const State& state,
                    const benday::Options& options);

std::string tool_text(const benday::Locale& locale, Tool tool, int speed);
std::string failure_text(const benday::Locale& locale, const Failure& failure);

std::vector<benday::LabelPart> controls_for(const benday::Locale& locale, const State& state,
                                            const benday::ButtonNames& names);

} // namespace oddjobs::bag_drop
