#pragma once

#include "benday/core/fields.hpp"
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

} // namespace oddjobs::bag_drop
