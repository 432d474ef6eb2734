#pragma once

#include "benday/roads/endless_roads.hpp"

namespace oddjobs::sundae_drive {

using benday::Chunk;
using benday::vec2;

/// Saves and commands hold these names, whatever the players call the flavours.
constexpr std::array<std::string_view, 8> flavour_names{
    "vanilla", "strawberry", "chocolate", "mint", "blueberry", "lemon", "mango", "matcha"};
constexpr int flavour_count = flavour_names.size();
constexpr int first_flavour_count = 3; ///< A new truck has so many.

/// How a region is built and painted. No two that touch have the same.
enum class Quarter { blossom, lantern, harbour, neon, garden, candy };

constexpr int quarter_count = 6;

/// A region's name is one of its quarter's four first words, and any second word.
constexpr std::array<std::string_view, 24> first_words{
    "blossom", "cherry", "petal", "plum",   "lantern", "temple", "maple",   "ember",
    "harbour", "gull",   "pearl", "anchor", "neon",    "comet",  "velvet",  "mirror",
    "clover",  "willow", "honey", "fern",   "candy",   "toffee", "sherbet", "waffle"};
constexpr std::array<std::string_view, 8> second_words{"heights", "hill",   "park",    "row",
                                                       "gate",    "market", "gardens", "quarter"};

/// Each quarter has its own kind.
constexpr std::array<std::string_view, quarter_count> landmark_names{
    "great_tree", "pagoda", "lighthouse", "tower", "windmill", "big_wheel"};

/// Regions are numbered as a grid, though their borders wander.
using RegionId = benday::ivec2;

/// About sixteen chunks with a name, a look and a market of their own.
struct Region {
    RegionId id{};
    Quarter quarter = Quarter::blossom;
    int first_word = 0;
    int second_word = 0;
    int variation = 0; ///< From 0 to 999, to tell it from others of its quarter.
    Chunk depot{};
    Chunk landmark{};

    int demand = 50; ///< From 35 to 80: how keen its passers-by are on ice cream.
    int loves = 0;   ///< A flavour that is asked for more, and pays more.
    int shuns = 1;
    std::array<int, flavour_count> supply{}; ///< What its depot charges, in percent of the usual.
};

RegionId region_at(const benday::EndlessRoads& roads, Chunk chunk);
Region make_region(const benday::EndlessRoads& roads, RegionId id);

} // namespace oddjobs::sundae_drive
