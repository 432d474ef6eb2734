#pragma once

#include "oddjobs/jobs/bag_drop/solver/model.hpp"

#include <chrono>
#include <cstdint>
#include <functional>

namespace oddjobs::bag_drop {

/// The longest that anyone is kept waiting for a search.
constexpr std::chrono::seconds longest_search{10};

struct Verdict {
    std::int64_t settings = 1;
    std::int64_t solutions = 0;
    std::optional<Gates> solution;

    /// The gates through which some solution sends no bag.
    std::vector<Tile> unused;

    /// Where two bags bump under some setting, in which the search had found no other fault yet.
    std::vector<Tile> bumps;

    std::int64_t states = 0; ///< At which the search had to choose.
};

/// Counts the solutions exactly. It branches on a gate only when a bag reaches it, and remembers
/// the states that it has seen. It works from upstream down, so the costs of lanes that have parted
/// add up instead of multiplying. Now and then it asks `should_stop`, and gives nothing if so.
std::optional<Verdict> solve(const Board& board, const std::function<bool()>& should_stop = {});

/// A `should_stop` that says so once that time has passed.
std::function<bool()> stop_after(std::chrono::milliseconds time);

} // namespace oddjobs::bag_drop
