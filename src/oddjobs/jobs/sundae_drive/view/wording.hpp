#pragma once

#include "benday/play/input.hpp"
#include "benday/ui/locale.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The players' own name for it, or else the locale's.
std::string flavour_name(const benday::Locale& locale, const Progress& progress, int flavour);

std::string region_name(const benday::Locale& locale, const Region& region);
std::string landmark_name(const benday::Locale& locale, Quarter quarter);
std::string livery_name(const benday::Locale& locale, int livery);
std::string order_text(const benday::Locale& locale, const Progress& progress, const Order& order);

std::string regular_name(const benday::Locale& locale, int regular);
std::string money_text(const benday::Locale& locale, int dollars);

/// The hour on the clock, so many after opening, as the language tells the time.
std::string clock_hour(const benday::Locale& locale, int hours_open);

/// The time of day, to ten minutes.
std::string clock_text(const benday::Locale& locale, const State& state);

/// How many of the day's minutes pass in so many ticks, to five.
int clock_minutes(const State& state, int ticks);

/// The names of `prev` and `next`. A mouse has a wheel for one of them.
std::string turning_keys(const benday::ButtonNames& names);

std::string order_icon(const Order& order);

} // namespace oddjobs::sundae_drive
