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

/// Turns right by so many quarters; a negative count turns left.
Heading turned(Heading heading, int quarters);
Heading opposite(Heading heading);

/// One tile's step that way.
Tile step(Heading heading);

/// The unit vector on the ground.
vec2 direction(Heading heading);

enum class RoadShape { none, dead_end, straight, bend, t_junction, crossroads };

/// Streets on a square grid. Road tiles that share a side are joined.
class RoadGrid {
public:
    RoadGrid(ivec2 size, float tile_metres);

    /// From rows of text, with `#` for road.
    RoadGrid(const std::vector<std::string>& rows, float tile_metres);

    ivec2 size() const;
    float tile_metres() const;
    bool contains(Tile tile) const;

    /// Numbers the tiles from 0, row by row.
    int index_of(Tile tile) const;
    int tile_count() const;

    /// The tile must lie in the grid.
    void set_road(Tile tile, bool road);

    /// False beyond the grid.
    bool is_road(Tile tile) const;
    bool leads(Tile tile, Heading heading) const;
    int road_neighbours(Tile tile) const;
    RoadShape shape(Tile tile) const;
    bool is_junction(Tile tile) const;

    /// Row by row.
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
