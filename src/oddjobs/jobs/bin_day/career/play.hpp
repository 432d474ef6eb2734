#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"

namespace oddjobs::bin_day {

/// Plays a single day, and those that follow it.
void play_day(Book& book, benday::Options options);

/// Plays the endless mode, from a new seed.
void play_endless(Book& book);

/// Starts a run in place of the save's run of that kind, and plays its first day.
void start_run(Book& book, const Run& run);

/// Goes on with the save's run: to the morning's comic, shop or contracts, or straight back into a
/// day that has begun.
void continue_run(Book& book, RunKind kind);

/// Turns to what follows the shop.
void leave_shop(Book& book, RunKind kind);

/// Signs the contract, unless the day has one already, and plays the day.
void play_run(Book& book, RunKind kind, const Contract& contract);

/// Such as "Town, day 2 of 5".
std::string name_of_next_day(const benday::Locale& locale, const Run& run);

} // namespace oddjobs::bin_day
