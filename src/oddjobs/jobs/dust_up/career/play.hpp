#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::dust_up {

constexpr int most_climbers = 2;

/// Plays a match, and any rematches.
void play_match(Book& book, const benday::Options& options, benday::Skill skill);

/// Those who have joined take on a rival, and the ones above it for as long as they like. Two
/// people play together, and the rival has the handicap. The book then opens at `back_to`.
void climb_ladder(Book& book, int rung, const MakePage& back_to);

} // namespace oddjobs::dust_up
