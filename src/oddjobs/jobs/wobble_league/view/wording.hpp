#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <string>
#include <vector>

namespace oddjobs::wobble_league {

std::string_view sport_icon(Sport sport);
std::string twist_icon(std::string_view twist);
std::string twist_name(const benday::Locale& locale, std::string_view twist);
std::string rival_name(const benday::Locale& locale, int rival);

/// Its colour, or its name if it is a rival from the league.
std::string team_name(const benday::Locale& locale, const State& state, int team);
/// Its seat or its club, and its kind.
std::string player_name(const benday::Locale& locale, const State& state,
                        const benday::Audience& audience, int animal);
/// In Paint Ball a point is a hundredth of the arena, banked once.
std::string score_text(const State& state, int team);
/// What ends sudden death.
std::string sudden_death_rule(const benday::Locale& locale, const State& state);

benday::Notice briefing_for(const benday::Locale& locale, const State& state,
                            const benday::Audience& audience);
benday::Notice summary_for(const benday::Locale& locale, const State& state,
                           const benday::Audience& audience);

/// What the three buttons do.
std::vector<benday::LabelPart> moves_for(const benday::Locale& locale,
                                         const benday::ButtonNames& names);
/// Those, under the seat's animal and team.
std::vector<benday::LabelPart> controls_for(const benday::Locale& locale,
                                            const benday::ButtonNames& names, const State& state,
                                            int seat);

} // namespace oddjobs::wobble_league
