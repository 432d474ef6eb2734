#pragma once

namespace benday {

constexpr int ticks_per_second = 60;
constexpr float seconds_per_tick = 1.0f / ticks_per_second;

constexpr int to_ticks(float seconds) {
    return static_cast<int>(seconds * ticks_per_second);
}

/// Turns the uneven time between frames into whole ticks, so that a game runs at one speed on
/// every screen.
class FixedClock {
public:
    /// The ticks that are now due. After a stall of over a quarter of a second the rest is dropped,
    /// so that a slow machine plays slowly instead of falling ever further behind.
    int advance(double seconds);

    /// How far the present lies between the last tick (0) and the next (1).
    float blend() const;

private:
    double spare_ticks_ = 0;
};

} // namespace benday
