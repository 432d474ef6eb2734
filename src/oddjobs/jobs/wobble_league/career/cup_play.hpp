#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::wobble_league {

/// Plays the next match of a cup's run, which must not be over. All who have joined play for the
/// club, and a lone player has a bot for a partner. The book then opens at `back_to`.
void play_cup_match(Book& book, int cup, const MakePage& back_to);

} // namespace oddjobs::wobble_league
