#pragma once

#include "benday/play/extra.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle.hpp"

namespace oddjobs::bag_drop {

/// The keys of the extras, for `JobFacts`.
std::vector<std::string_view> extras_keys();

/// The setting that solves a puzzle, or "none" if the search found none. The board must outlive the
/// extra.
benday::Extra<std::optional<Gates>> answer_extra(const Board& board);

/// What earlier tries at a puzzle have left. Throws a `benday::Error` that names the key.
Standing read_standing(const benday::Options& options, const Board& board);
void write_standing(benday::Options& options, const Board& board, const Standing& standing);

} // namespace oddjobs::bag_drop
