#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/footprint.hpp"

namespace benday {

/// An arcade car on flat ground.
struct Vehicle {
    vec2 position{};
    vec2 forward{1, 0}; ///< A unit vector.
    vec2 velocity{};
    vec2 half_size{2, 1}; ///< Along `forward`, and across it.
    float steering = 0;   ///< The front wheels' angle, from -1 (left) to 1 (right).
    float spin = 0;       ///< The yaw rate in radians a second, positive to the right.
    float gear_wait = 0;  ///< Seconds until reverse gear can engage.

    Footprint footprint() const;

    /// The speed along `forward` in metres a second, which is negative in reverse.
    float speed() const;

    /// The sideways speed in metres a second, positive to the right.
    float slip() const;

    /// For collisions the car is a row of discs as wide as itself, so that it glances off corners.
    /// This is the centre of the disc at `end`, from -1 at the back to 1 at the front.
    vec2 bumper(float end) const;

    BENDAY_FIELDS(position, forward, velocity, half_size, steering, spin, gear_wait);
};

inline constexpr std::array bumper_ends{1.0f, 0.0f, -1.0f};

/// How a vehicle drives. Units are metres and seconds.
struct Handling {
    float top_speed = 15;
    float reverse_speed = 6;
    float acceleration = 8; ///< At rest. It falls off toward the top speed.
    float braking = 16;
    float coasting = 3;
    float turning_radius = 5;
    float cornering = 11;          ///< The most sideways acceleration, which widens fast turns.
    float steering_seconds = 0.2f; ///< From straight to full lock. It doubles at top speed.
    float grip = 9;                ///< The rate at which sideways speed decays, per second.
    float handbrake_grip = 1.6f;
    float bounce = 0.25f; ///< The restitution of collisions, from 0 to 1.
};

struct Pedals {
    float throttle = 0; ///< From -1 to 1. A throttle against the motion brakes.
    float steer = 0;    ///< From -1 (left) to 1 (right).
    bool handbrake = false;
};

/// Maps a stick, whose x runs right and y up, to pedals. A diagonal is full throttle and full lock.
Pedals pedals_for(vec2 stick, bool handbrake);

/// The inverse of `pedals_for`.
vec2 stick_for(const Pedals& pedals);

/// The curvature at full lock, in radians a metre.
float sharpest_turn(const Handling& handling, float speed);

/// How the handbrake slows a vehicle, in metres a second, each second.
float handbraking(const Handling& handling);

bool is_braking(const Vehicle& vehicle, const Pedals& pedals);

/// Advances the vehicle by one step, of at most a thirtieth of a second.
void drive(Vehicle& vehicle, const Pedals& pedals, const Handling& handling, float seconds);

/// A collision of one bumper with an obstacle.
struct Contact {
    float end = 0;   ///< Which bumper, as for `Vehicle::bumper`.
    vec2 push{};     ///< The offset that moves the vehicle out of the obstacle.
    vec2 velocity{}; ///< The obstacle's velocity.
};

/// Resolves a collision: moves the vehicle out, and turns it to slide along what it hit. Returns
/// the closing speed.
float rebound(Vehicle& vehicle, const Contact& contact, const Handling& handling);

} // namespace benday
