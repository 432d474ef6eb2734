#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

std::string sport_icon(Sport sport);

/// From 0 to 1, of all that can be painted.
float share_painted(const State& state, int team);

/// Goals, ring-outs, or a percentage, which may be given to a tenth.
std::string score_text(const benday::Locale& locale, const State& state, int team, bool is_exact);

/// What ends sudden death.
std::string sudden_death_rule(const benday::Locale& locale, const State& state);

benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            benday::SeatSet people);
benday::Notice summary_for(const benday::Locale& locale, const State& state,
                           benday::SeatSet people);

/// Jump, dash and swing.
std::vector<benday::LabelPart> moves_for(const benday::Locale& locale,
                                         const benday::ButtonNames& names);

/// Those, under the seat's animal and team.
std::vector<benday::LabelPart> controls_for(const benday::Locale& locale,
                                            const benday::ButtonNames& names, const State& state,
                                            int seat);

} // namespace oddjobs::wobble_league
