#pragma once

#include "benday/ui/canvas.hpp"

namespace oddjobs {

/// The book's blank parts, in its own units.
void draw_cover(benday::Canvas& canvas);
void draw_blank_page(benday::Canvas& canvas, bool is_left);

/// The dots on the desk, where a wide picture shows it beside the book.
void draw_desk(benday::Canvas& canvas);

/// Darkens a page as it turns from the light. `share` runs from 0 to 1.
void shade_page(benday::Canvas& canvas, bool is_left, float share);

} // namespace oddjobs
