#pragma once

namespace benday {

constexpr int ticks_per_second = 60;
constexpr float seconds_per_tick = 1.0f / ticks_per_second;

constexpr int to_ticks(float seconds) {
    return static_cast<int>(seconds * ticks_per_second);
}

/// A fixed-timestep accumulator. It turns the uneven time between frames into whole ticks, so that
/// a game runs at the same speed at any frame rate.
class FixedClock {
public:
    /// Adds a frame's time, and returns how many ticks to run. Time beyond a quarter of a second is
    /// dropped, so that a slow machine plays slowly instead of falling ever further behind.
    int advance(double seconds);

    /// The interpolation factor between the last tick (0) and the next (1).
    float blend() const;

private:
    double spare_ticks_ = 0;
};

} // namespace benday
