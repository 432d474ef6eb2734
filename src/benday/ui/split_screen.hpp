#pragma once

#include "benday/ui/canvas.hpp"

namespace benday {

/// A picture shared out among views. Two lie one over the other, and more take a quarter each, in
/// reading order.
struct SplitScreen {
    /// `count` is from 1 to 4.
    SplitScreen(const Rect& area, int count);

    /// Ink lines between the views.
    void draw_borders(Canvas& canvas) const;

    Rect whole;
    std::vector<Rect> views;
    std::optional<Rect> spare; ///< The quarter that three views leave.
};

} // namespace benday
