#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/screens/play/play_settings.hpp"

namespace oddjobs::wobble_league {

/// Plays a match or visits the grounds, and goes on wherever that leads.
void enter_league(Book& book, const benday::Options& options, benday::Skill skill);

/// Enters a match that has ended in the records, and pays for it. `skill` is that of the rival
/// bots.
void keep_match(Context& context, const Played& played, benday::Skill skill);

} // namespace oddjobs::wobble_league
