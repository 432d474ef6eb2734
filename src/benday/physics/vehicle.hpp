#pragma once

#include "benday/geometry/footprint.hpp"

namespace benday {

/// An arcade car on flat ground.
struct Vehicle {
    vec2 position{};
    vec2 forward{1, 0}; ///< A unit vector.
    vec2 velocity{};
    vec2 half_size{2, 1}; ///< Along `forward`, and across it.
    float steering = 0;   ///< Of the front wheels, from -1, left, to 1.
    float spin = 0;       ///< Radians a second, to the right.
    float gear_wait = 0;  ///< Seconds until it will reverse.

    Footprint footprint() const;

    /// Metres a second along `forward`, so it is negative in reverse.
    float speed() const;

    /// Metres a second to its right.
    float slip() const;

    /// For bumps it is a row of discs as wide as itself, so that it glances off corners. This is
    /// the middle of the one at `end`, from -1 at the back to 1 at the front.
    vec2 bumper(float end) const;
};

inline constexpr std::array bumper_ends{1.0f, 0.0f, -1.0f};

/// In metres and seconds.
struct Handling {
    float top_speed = 15;
    float reverse_speed = 6;
    float acceleration = 8; ///< From rest. It fades toward the top speed.
    float braking = 16;
    float coasting = 3;
    float turning_radius = 5;
    float cornering = 11;          ///< The most sideways acceleration, which widens fast turns.
    float steering_seconds = 0.2f; ///< From straight to full lock at rest. At top speed it doubles.
    float grip = 9;                ///< How quickly a slide dies, a second.
    float handbrake_grip = 1.6f;
    float bounce = 0.25f; ///< The share of a closing speed that comes back.
};

struct Pedals {
    float throttle = 0; ///< From -1 to 1. Against the motion it brakes.
    float steer = 0;    ///< From -1, left, to 1.
    bool handbrake = false;
};

/// From a stick whose x runs right and y up, each to 1. A diagonal is full throttle and full lock.
Pedals pedals_for(vec2 stick, bool handbrake);

/// The stick that gives those pedals.
vec2 stick_for(const Pedals& pedals);

/// Radians a metre, at full lock.
float sharpest_turn(const Handling& handling, float speed);

bool is_braking(const Vehicle& vehicle, const Pedals& pedals);

/// Moves it on by a step of a thirtieth of a second at most.
void drive(Vehicle& vehicle, const Pedals& pedals, const Handling& handling, float seconds);

/// Something is in the way of one bumper.
struct Contact {
    float end = 0;   ///< Which bumper.
    vec2 push{};     ///< What takes it clear.
    vec2 velocity{}; ///< Of the other thing.
};

/// Takes it clear, and turns it to slide along what it hit. Returns the closing speed.
float rebound(Vehicle& vehicle, const Contact& contact, const Handling& handling);

} // namespace benday
