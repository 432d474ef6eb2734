#pragma once

#include "benday/ui/canvas.hpp"

namespace oddjobs {

/// The book's blank parts, in its own units.
void draw_cover(benday::Canvas& canvas);
void draw_blank_page(benday::Canvas& canvas, bool is_left);

} // namespace oddjobs
