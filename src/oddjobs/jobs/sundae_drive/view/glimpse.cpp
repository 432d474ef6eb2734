#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/jumping.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {

Trail::Trail(const Pose& pose) : before_(pose), now_(pose) {}

void Trail::follow(const Pose& pose, const Step& step) {
    constexpr float longest_stride = 2;
    before_ = {now_.position + step.shift, now_.forward};
    now_ = pose;
    if (!benday::within(before_.position, now_.position, longest_stride)) {
        before_ = now_;
    }
}

Pose Trail::at(float blend) const {
    return {glm::mix(before_.position, now_.position, blend),
            benday::direction_of(glm::mix(before_.forward, now_.forward, blend), now_.forward)};
}

vec2 Trail::moved() const {
    return now_.position - before_.position;
}

vec3 Glimpse::standing(vec2 point) const {
    return benday::raised(point,
                          surface_height(state.city, point) + ramp_height(state.city, point));
}

float Glimpse::distance_to(vec2 point) const {
    return glm::distance(point, benday::on_ground(viewport.camera.eye));
}

bool Glimpse::sees(vec2 point, float reach) const {
    const vec3 middle = over_ground(state, point, 1);
    return frustum.touches({middle - reach, middle + reach});
}

Pose pose_of(const benday::Vehicle& vehicle) {
    return {vehicle.position, vehicle.forward};
}

bool is_parked(const State& state) {
    return has_stopped(state) && state.truck.throttle <= 0;
}

vec3 over_ground(const State& state, vec2 point, float height) {
    return benday::raised(point, state.city.height(point) + height);
}

vec2 tilt_on_ground(const State& state, const Pose& place, vec2 half_size) {
    const auto drop_along = [&](vec2 offset) {
        const auto height = [&](vec2 point) {
            return surface_height(state.city, point) + ramp_height(state.city, point);
        };
        return glm::degrees(
            std::atan2(height(place.position - offset) - height(place.position + offset),
                       2 * glm::length(offset)));
    };
    return {drop_along(place.forward * (0.7f * half_size.x)),
            drop_along(benday::right_of(place.forward) * half_size.y)};
}

void ease(float& value, float wanted, float half_life) {
    value += (wanted - value) * benday::closing_share(benday::seconds_per_tick, half_life);
}

void ease_round(vec2& direction, vec2 wanted, float half_life) {
    const float radians =
        std::atan2(glm::dot(wanted, benday::right_of(direction)), glm::dot(wanted, direction));
    float turn = 0;
    ease(turn, glm::degrees(radians), half_life);
    direction = benday::direction_of(turned(direction, turn));
}

vec2 turned(vec2 direction, float degrees) {
    const float radians = glm::radians(degrees);
    return direction * std::cos(radians) + benday::right_of(direction) * std::sin(radians);
}

} // namespace oddjobs::sundae_drive
