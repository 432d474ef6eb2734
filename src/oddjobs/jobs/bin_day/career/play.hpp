#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"

namespace oddjobs::bin_day {

/// Plays a single day, and those that follow it.
void play_day(Book& book, const benday::Options& options);

/// Plays the next day of the save's run, and then turns to the shop.
void play_run(Book& book);

/// Such as "Day 2 of 5 in the town".
std::string name_of_next_day(const benday::Locale& locale, const Run& run);

} // namespace oddjobs::bin_day
