#pragma once

#include "benday/ui/canvas.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

using benday::Canvas;
using benday::Colour;
using benday::Rect;

/// One piece of vector art. Its size is in tiles, and its tilt in degrees.
struct Stamp {
    std::string_view icon;
    float size = 1;
    Colour colour = benday::ink_colour;
    float tilt = 0;
    float scale = 1; ///< Unlike a change of size, it needs no new painting.
    float opacity = 1;
};

/// Draws on a canvas in a board's own measure, at any zoom.
struct Easel {
    vec2 place(vec2 point) const;

    /// Whether anything on the tile at that point could be seen.
    bool shows(vec2 point) const;

    /// The size at which a tile is painted.
    float grain() const;

    /// What is drawn under it lies about that point, with `grain()` units to a tile.
    Canvas::Scope about(vec2 point, float tilt = 0, float scale = 1, float opacity = 1) const;

    void stamp(vec2 point, const Stamp& art) const;

    /// A layer of a drawing in which a tile is 100 units wide.
    void sketch(vec2 point, benday::Drawing art, float tilt = 0, float scale = 1) const;

    /// The part of a rectangle of the board that lies within the bounds.
    void fill(vec2 low, vec2 high, Colour colour) const;

    Canvas& canvas;
    vec2 origin{}; ///< Where the middle of tile (0, 0) lies.
    float tile = 80;
    Rect bounds;
};

/// The tilt that turns art which points east to that heading.
float tilt_of(Heading heading);
float tilt_of(vec2 direction);

/// The rectangle that a sheet covers, in tiles.
Rect extent_of(const Sheet& sheet);

} // namespace oddjobs::bag_drop
