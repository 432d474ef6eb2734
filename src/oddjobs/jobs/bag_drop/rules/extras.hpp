#pragma once

#include "benday/play/extra.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/puzzle.hpp"

namespace oddjobs::bag_drop {

/// The keys of the extras, for `JobFacts`.
std::vector<std::string_view> extras_keys();

/// The setting that solves a puzzle, or "none" if the search found none. The board must outlive the
/// extra.
benday::Extra<std::optional<Gates>> answer_extra(const Board& board);

/// The carousel to play on, if not the day's or the seed's.
benday::Extra<int> carousel_extra();

/// The score to beat in Overtime.
benday::Extra<int> best_extra();

/// What earlier tries at a puzzle have left. Throws a `benday::Error` that names the key.
Standing read_standing(const benday::Options& options, const Sheet& sheet);
void write_standing(benday::Options& options, const Puzzle& puzzle);

/// What lay on a level's open floor when it was left, in the words of those extras.
struct KeptLayout {
    std::string laid;
    std::string gates;
    int hints = 0;

    bool operator==(const KeptLayout&) const = default;
};

KeptLayout layout_of(const Puzzle& puzzle);
benday::Options with_layout(benday::Options options, const KeptLayout& layout);

} // namespace oddjobs::bag_drop
