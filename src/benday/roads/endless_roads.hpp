#pragma once

#include "benday/core/random.hpp"
#include "benday/roads/road_grid.hpp"

namespace benday {

/// The coordinates of a square of an endless world, as (x, y). North is y - 1.
using Chunk = ivec2;

/// Which sides of each chunk have a road, as a pure function of the seed and the chunk. Each chunk
/// has at least two, which match its neighbours'. Every few rows and columns are through roads, and
/// every other chunk has a road toward one, so the network is connected.
class EndlessRoads {
public:
    static constexpr int through_every = 6;

    explicit EndlessRoads(std::string_view seed);

    bool leads(Chunk chunk, Heading side) const;

    /// The chunk's sides that have a road, in the order of `all_headings`.
    std::vector<Heading> sides(Chunk chunk) const;

    /// A random stream that depends only on the seed, the chunk and the purpose.
    Random random(Chunk chunk, std::string_view purpose) const;

    /// The side by which to leave each chunk, on a route through the fewest chunks. The search
    /// covers the rectangle between the two and a margin, so they should be no more than some
    /// dozens of chunks apart.
    std::vector<Heading> route(Chunk from, Chunk to) const;

private:
    bool is_linked(Chunk chunk, Heading side) const;
    bool links(Chunk chunk, Heading side) const;
    bool adds(Chunk chunk, Heading side) const;

    std::string seed_;
};

/// Divides by a positive divisor and rounds toward minus infinity, so that a grid's cells are the
/// same size on both sides of 0.
int floor_divide(int value, int divisor);

} // namespace benday
