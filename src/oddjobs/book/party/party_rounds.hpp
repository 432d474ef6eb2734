#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs {

/// Plays the round that is booked for the context's party night, and then shows the scoreboard.
void play_party_round(Book& book);

} // namespace oddjobs
