#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs {

/// Plays the next round of the party night that is going on, and then shows the scoreboard.
void play_party_round(Book& book);

} // namespace oddjobs
