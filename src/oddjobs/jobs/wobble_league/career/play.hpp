#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::wobble_league {

/// Plays a match or visits the grounds, and goes on wherever that leads.
void enter_league(Book& book, const benday::Options& options, benday::Skill skill);

} // namespace oddjobs::wobble_league
