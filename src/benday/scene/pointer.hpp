#pragma once

#include "benday/geometry/vectors.hpp"

namespace benday {

/// One thing that the mouse did, whatever its buttons are bound to.
struct PointerEvent {
    enum class Kind { moved, pressed, released, scrolled };
    enum class Button { left, middle, right };

    Kind kind = Kind::moved;
    vec2 at{}; ///< In the picture's pixels.
    Button button = Button::left;
    int notches = 0; ///< Of the wheel, away from the hand.

    bool is_press_of(Button pressed) const {
        return kind == Kind::pressed && button == pressed;
    }
};

} // namespace benday
