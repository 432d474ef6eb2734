#pragma once

#include "benday/play/costume.hpp"
#include "benday/ui/canvas.hpp"

namespace oddjobs::bag_drop {

enum class Mood { calm, glad, aghast, worried };

/// A passenger, a clerk or a handler, seen from the front.
struct Figure {
    int looks = 0; ///< Any number picks a face and hair.
    benday::Colour clothes;
    Mood mood = Mood::calm;
    bool is_handler = false;
    float left_arm = 15; ///< In degrees out from hanging down.
    float right_arm = 15;
    std::optional<benday::Costume> costume; ///< Its player's.
};

/// A figure is this many of the canvas's units tall.
constexpr float figure_height = 90;

/// With its feet on the origin. `zoom` is about the scale at which it is shown.
void draw_figure(benday::Canvas& canvas, const Figure& figure, float zoom);

} // namespace oddjobs::bag_drop
