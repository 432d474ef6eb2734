#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// Such as DUST_SIDE_TIDY.
std::string side_key(std::string_view prefix, Side side);

std::string side_name(const benday::Locale& locale, Side side);

/// What its press does to a thing.
std::string work_name(const benday::Locale& locale, Side side);

std::string_view side_icon(Side side);
std::string_view trap_icon(Side side);

/// The key of a twist's name, to which _NOTE and _WARNING are added for those.
std::string twist_key(Twist twist);
std::string twist_icon(Twist twist);

/// The key of a rival's name, to which _BOAST, _HABIT, _BEATEN and _GLOAT are added for those.
std::string rival_key(int rung);

/// The key of the line that says what is new on a rung.
std::string feature_key(Feature feature);
std::string_view feature_icon(Feature feature);

/// Its seats, or the ladder's rival.
std::string team_name(const benday::Locale& locale, const benday::Options& options,
                      const benday::Audience& audience, int team);

std::vector<benday::LabelPart> controls_for(const benday::Locale& locale,
                                            const benday::ButtonNames& names, const State& state,
                                            int seat);

} // namespace oddjobs::dust_up
