#pragma once

#include "benday/geometry/vectors.hpp"
#include "benday/platform/bindings.hpp"

#include <optional>

namespace benday {

/// Whether a stick or trigger counts as pressed. The gap between pressing and letting go is the
/// hysteresis that keeps noise from pressing it twice.
bool is_pushed(float amount, bool was_pushed);

/// The one direction that a stick holds in a menu: the one that it held before, for as long as that
/// is pushed, or else that of its larger axis.
std::optional<Key> lean_of(vec2 stick, std::optional<Key> before);

/// Repeats a held direction, as a keyboard repeats a letter.
class AutoRepeat {
public:
    void hold(Key direction);

    /// Does nothing if another direction has been held since.
    void release(Key direction);

    /// The direction, each time that it is due.
    std::optional<Key> advance(double seconds);

private:
    std::optional<Key> held_;
    double seconds_left_ = 0;
};

} // namespace benday
