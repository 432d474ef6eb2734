#include "benday/physics/vehicle.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// How far a stick must go on each axis to count as all the way: a little short of a diagonal.
constexpr vec2 whole_stick{0.7f, 0.6f};

/// Long enough to let go of the brake before it becomes reverse.
constexpr float gear_change_seconds = 0.3f;

/// A thirtieth of a second, and a little over for rounding.
constexpr float longest_step = 0.034f;

float approach(float value, float goal, float step) {
    return value + std::clamp(goal - value, -step, step);
}

void turn(Vehicle& vehicle, float radians) {
    vehicle.forward = direction_of(vehicle.forward + right_of(vehicle.forward) * radians);
}

void steer(Vehicle& vehicle, const Pedals& pedals, const Handling& handling, float seconds) {
    constexpr float spin_response = 10;
    constexpr float handbrake_swing = 1.9f;
    const float speed = vehicle.speed();
    const bool is_centring = (pedals.steer - vehicle.steering) * vehicle.steering < 0;
    const float heaviness = is_centring ? 0.7f : 1 + std::abs(speed) / handling.top_speed;
    vehicle.steering =
        approach(vehicle.steering, pedals.steer, seconds / (handling.steering_seconds * heaviness));

    const float swing = pedals.handbrake ? handbrake_swing : 1;
    const float wanted = vehicle.steering * sharpest_turn(handling, speed) * speed * swing;
    vehicle.spin += (wanted - vehicle.spin) * spin_response * seconds;
    turn(vehicle, vehicle.spin * seconds);
}

float next_speed(Vehicle& vehicle, const Pedals& pedals, const Handling& handling, float seconds) {

    constexpr float fade = 0.7f;
    const float speed = vehicle.speed();
    vehicle.gear_wait = std::max(vehicle.gear_wait - seconds, 0.0f);
    if (is_braking(vehicle, pedals)) {
        vehicle.gear_wait = speed > 0 ? gear_change_seconds : 0;
        const float rate =
            std::max(handling.braking * std::abs(pedals.throttle), handling.coasting);
        return approach(speed, 0, rate * seconds);
    }
    if (pedals.handbrake || (pedals.throttle < 0 && vehicle.gear_wait > 0)) {
        return approach(speed, 0, handbraking(handling) * seconds);
    }
    const float top = pedals.throttle < 0 ? handling.reverse_speed : handling.top_speed;
    const float wanted = pedals.throttle * top;
    const float pull = handling.acceleration * (1 - fade * std::abs(speed) / top);
    const float rate = std::abs(wanted) > std::abs(speed) ? pull : handling.coasting;
    return approach(speed, wanted, rate * seconds);
}

} // namespace

Footprint Vehicle::footprint() const {
    return {.centre = position, .forward = forward, .half_size = half_size};
}

float Vehicle::speed() const {
    return glm::dot(velocity, forward);
}

float Vehicle::slip() const {
    return glm::dot(velocity, right_of(forward));
}

vec2 Vehicle::bumper(float end) const {
    return position + forward * (end * (half_size.x - half_size.y));
}

Pedals pedals_for(vec2 stick, bool handbrake) {
    const vec2 share = glm::clamp(stick / whole_stick, -1.0f, 1.0f);

    // A thumb that steers hard strays a little below the middle, and does not mean to brake.
    const bool is_stray = stick.y < 0 && -stick.y < std::abs(stick.x) / 3;
    return {.throttle = is_stray ? 0 : share.y, .steer = share.x, .handbrake = handbrake};
}

vec2 stick_for(const Pedals& pedals) {
    return vec2{pedals.steer, pedals.throttle} * whole_stick;
}

float sharpest_turn(const Handling& handling, float speed) {
    return 1 / std::max(handling.turning_radius, speed * speed / handling.cornering);
}

float handbraking(const Handling& handling) {
    constexpr float share_of_brakes = 0.45f;
    return handling.braking * share_of_brakes;
}

bool is_braking(const Vehicle& vehicle, const Pedals& pedals) {
    constexpr float rolling = 0.2f;
    return pedals.throttle * vehicle.speed() < 0 && std::abs(vehicle.speed()) > rolling;
}

void drive(Vehicle& vehicle, const Pedals& pedals, const Handling& handling, float seconds) {
    BENDAY_ASSERT(seconds >= 0 && seconds <= longest_step);
    constexpr float scrub = 2; // Metres a second squared, so that a slide comes to a full stop.
    steer(vehicle, pedals, handling, seconds);
    const float speed = next_speed(vehicle, pedals, handling, seconds);
    const float grip = pedals.handbrake ? handling.handbrake_grip : handling.grip;
    const float slip =
        approach(vehicle.slip(), 0, (std::abs(vehicle.slip()) * grip + scrub) * seconds);
    vehicle.velocity = vehicle.forward * speed + right_of(vehicle.forward) * slip;
    vehicle.position += vehicle.velocity * seconds;
}

float rebound(Vehicle& vehicle, const Contact& contact, const Handling& handling) {
    constexpr float turn_a_metre = 0.6f;
    constexpr float most_turn = 0.1f;
    constexpr float kick = 0.3f; // Radians a second, for each metre a second of a glancing blow.
    const vec2 normal = direction_of(contact.push, {});
    const float lever = contact.end * glm::dot(normal, right_of(vehicle.forward));
    vehicle.position += contact.push;
    turn(vehicle, lever * std::min(glm::length(contact.push) * turn_a_metre, most_turn));

    const float closing = glm::dot(contact.velocity - vehicle.velocity, normal);
    if (closing <= 0) {
        return 0;
    }
    vehicle.velocity += normal * (closing * (1 + handling.bounce));
    vehicle.spin += lever * (closing + 1) * kick;
    return closing;
}

} // namespace benday
