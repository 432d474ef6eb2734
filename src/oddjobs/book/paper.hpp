#pragma once

#include "benday/ui/canvas.hpp"

#include <functional>

namespace oddjobs {

constexpr benday::Colour desk_colour = benday::rgb(0xb9764a);

/// These are in the book's own units.
void draw_cover(benday::Canvas& canvas);

/// The dots on the desk, where a wide picture shows it beside the book.
void draw_desk(benday::Canvas& canvas);

/// An arrow at each edge of the picture past which a page goes on. `camera` is on the book.
void draw_ways_to_pan(benday::Canvas& canvas, benday::vec2 camera);

/// Draws what is printed on the left page of a page, or on its right.
using DrawSide = std::function<void(bool is_left)>;

void draw_open_pages(benday::Canvas& canvas, const DrawSide& draw);

/// One page as it gives way to another. `progress` runs from 0 to 1.
void draw_turning_pages(benday::Canvas& canvas, const DrawSide& from, const DrawSide& to,
                        float progress, bool is_forward);

} // namespace oddjobs
