#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::dust_up {

/// Plays a match, and any rematches.
void play_match(Book& book, const benday::Options& options, benday::Skill skill);

} // namespace oddjobs::dust_up
