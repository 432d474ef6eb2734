#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace oddjobs::bag_drop {

constexpr int levels_in_a_chapter = 6;

constexpr std::array<std::string_view, 5> chapter_names{"flips", "counts", "both", "teleports",
                                                        "loops"};

/// In the order of play. Each is the file data/puzzles/NAME.csv, and a place.
constexpr std::array<std::string_view, chapter_names.size() * levels_in_a_chapter> level_names{
    // Flip-flops
    "first-day", "three-switches", "turn-about", "odd-one-out", "four-corners", "the-long-hall",
    // Counts
    "head-count", "other-way-first", "roll-call", "first-and-last", "two-queues", "boarding-groups",
    // Both
    "early-birds", "odds-and-evens", "side-door", "late-arrivals", "code-share", "peak-season",
    // Teleports
    "fast-track", "out-of-step", "cutting-in", "two-beams", "the-back-way", "connections",
    // Loops and merges
    "mind-the-gap", "once-around", "zip-merge", "holding-pattern", "second-chance", "grand-tour"};

/// Where a place stands among the levels, if it is one.
std::optional<int> level_index(std::string_view place);

} // namespace oddjobs::bag_drop
