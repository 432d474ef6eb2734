#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/walls.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

// Lengths are in tiles, and the middle of tile (c, r) is the point (c, r).

Tile tile_under(vec2 point);

/// A way across one tile: straight, or a quarter circle about one of its corners.
struct Leg {
    Tile tile{};
    Heading in = Heading::east;
    Heading out = Heading::east;

    bool is_bend() const;

    /// The corner that a bend goes round.
    vec2 pivot() const;

    /// How far along it a point lies, from 0 where it enters the tile to 1 where it leaves.
    float share_at(vec2 point) const;

    /// The belt's velocity at a point, where it moves one leg in a unit of time. Belts are hollowed
    /// like a trough, so it also leans toward the middle.
    vec2 flow_at(vec2 point) const;

    BENDAY_FIELDS(tile, in, out);
};

/// The headings on which bags can ride onto a tile from its neighbours.
std::vector<Heading> ways_onto(const Sheet& sheet, Tile tile);

/// Walls lie on a grid of eighths of a tile.
constexpr int wall_steps = 8;

/// The walls that each tile declares: along its closed sides, and either side of its open ones.
std::vector<benday::Wall> walls_of(const Sheet& sheet);

} // namespace oddjobs::bag_drop
