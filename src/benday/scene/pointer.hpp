#pragma once

#include "benday/geometry/vectors.hpp"

namespace benday {

/// One raw mouse event, whatever the buttons are bound to.
struct PointerEvent {
    enum class Kind { moved, pressed, released, scrolled };
    enum class Button { left, middle, right };

    Kind kind = Kind::moved;
    vec2 at{}; ///< In the picture's pixels.
    Button button = Button::left;
    int notches = 0; ///< Steps of the wheel. Positive is away from the user.

    bool is_press_of(Button pressed) const {
        return kind == Kind::pressed && button == pressed;
    }
};

} // namespace benday
