#pragma once

#include "benday/geometry/vectors.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace benday {

/// A square of the grid, as (column, row). Rows run south.
using Tile = ivec2;

enum class Heading { north, east, south, west };

inline constexpr std::array all_headings{Heading::north, Heading::east, Heading::south,
                                         Heading::west};

/// Turns right by a number of quarter turns. A negative number turns left.
Heading turned(Heading heading, int quarters);
Heading opposite(Heading heading);

/// The offset to the next tile in that direction.
Tile step(Heading heading);

/// The heading as a unit vector on the ground.
vec2 direction(Heading heading);

enum class RoadShape { none, dead_end, straight, bend, t_junction, crossroads };

/// Streets on a square grid. Road tiles that share a side are joined.
class RoadGrid {
public:
    RoadGrid(ivec2 size, float tile_metres);

    /// Reads the grid from rows of text, in which `#` is road.
    RoadGrid(const std::vector<std::string>& rows, float tile_metres);

    ivec2 size() const;
    float tile_metres() const;
    bool contains(Tile tile) const;

    /// A tile's index, counted row by row from 0.
    int index_of(Tile tile) const;
    int tile_count() const;

    /// The tile must lie in the grid.
    void set_road(Tile tile, bool road);

    /// False for a tile outside the grid.
    bool is_road(Tile tile) const;
    bool leads(Tile tile, Heading heading) const;
    int road_neighbours(Tile tile) const;
    RoadShape shape(Tile tile) const;
    bool is_junction(Tile tile) const;

    /// The tiles that are road, row by row.
    std::vector<Tile> road_tiles() const;
    std::vector<std::string> rows() const;

    vec2 centre(Tile tile) const;
    Tile tile_at(vec2 point) const;

private:
    ivec2 size_;
    float tile_metres_;
    std::vector<std::uint8_t> roads_;
};

} // namespace benday
