#pragma once

#include "benday/ui/canvas.hpp"

namespace benday {

/// Divides an area among players' views. Two views lie one over the other, and three or four take a
/// quarter each, in reading order.
struct SplitScreen {
    /// `count` is from 1 to 4.
    SplitScreen(const Rect& area, int count);

    /// Draws ink lines between the views.
    void draw_borders(Canvas& canvas) const;

    Rect whole;
    std::vector<Rect> views;
    std::optional<Rect> spare; ///< The empty quarter, if there are three views.
};

} // namespace benday
