#pragma once

#include "benday/core/random.hpp"
#include "benday/roads/road_grid.hpp"

namespace benday {

/// A square of an endless world, as (x, y). North is y - 1.
using Chunk = ivec2;

/// Which sides of each chunk have a road, as a pure function of the seed and the chunk. Each has at
/// least two, and they match its neighbours'. Every few rows and columns are through roads, and
/// every other chunk opens a side toward one, so no street is cut off.
class EndlessRoads {
public:
    static constexpr int through_every = 6;

    explicit EndlessRoads(std::string_view seed);

    bool leads(Chunk chunk, Heading side) const;

    /// In the order of `all_headings`.
    std::vector<Heading> sides(Chunk chunk) const;

    /// A stream that belongs to one chunk.
    Random random(Chunk chunk, std::string_view purpose) const;

    /// The sides to leave by, on a way through the fewest chunks. The search covers the rectangle
    /// between the two and a margin, so they should be no more than some dozens of chunks apart.
    std::vector<Heading> route(Chunk from, Chunk to) const;

private:
    bool is_linked(Chunk chunk, Heading side) const;
    bool links(Chunk chunk, Heading side) const;
    bool adds(Chunk chunk, Heading side) const;

    std::string seed_;
};

/// Rounds toward minus infinity, so that cells of a grid are alike on both sides of 0.
int floor_divide(int value, int divisor);

} // namespace benday
