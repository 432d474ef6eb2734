#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace oddjobs::bag_drop {

/// In the order of play. Each is the file data/puzzles/NAME.csv, and a place.
constexpr std::array<std::string_view, 55> level_names{
    // Meadow Field: switches, flip-flops and the first belts
    "first-day", "three-switches", "missing-link", "turn-about", "odd-one-out", "fair-shares",
    "four-corners",
    // Harbour Quay: counters
    "head-count", "other-way-first", "the-long-hall", "front-of-the-queue", "roll-call",
    "first-and-last", "two-queues",
    // City Central: scanners
    "spot-check", "boarding-groups", "early-birds", "sieve", "odds-and-evens", "side-door",
    "one-good-eye",
    // Palm Atoll: taggers and teleports
    "new-identity", "late-arrivals", "code-share", "wash-twice", "peak-season", "fast-track",
    "out-of-step",
    // Dune Strip: aimed teleports
    "take-aim", "cutting-in", "two-beams", "the-back-way", "in-disguise", "connections",
    "mind-the-gap",
    // Alpine Top: loops, merges and crossings
    "once-around", "zip-merge", "the-long-way-round", "holding-pattern", "second-chance",
    "crossroads", "grand-tour",
    // Volcano View: delays, plates and a second feeder
    "hold-please", "two-desks", "slip-road", "tripwire", "remote-control", "cause-and-effect",
    "late-news",
    // Moon Port: boarding orders, and everything at once
    "first-class", "overtaking", "mistaken-identity", "last-in-first-out", "butterfly-effect",
    "final-call"};

constexpr int levels_in_a_chapter = 7;

/// Each chapter has a hall of its own.
constexpr std::array<std::string_view, 8> chapter_names{"meadow", "harbour", "city",    "atoll",
                                                        "dunes",  "alps",    "volcano", "moon"};

/// Where a place stands among the levels, if it is one.
std::optional<int> level_index(std::string_view place);

} // namespace oddjobs::bag_drop
