#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::bag_drop {

/// Plays a puzzle or a game on a carousel, and those that follow it.
void sort_bags(Book& book, const benday::Options& options);

} // namespace oddjobs::bag_drop
