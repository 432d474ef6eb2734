#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::bag_drop {

/// Plays a puzzle or a day of Rush, and those that follow it.
void sort_bags(Book& book, const benday::Options& options);

} // namespace oddjobs::bag_drop
