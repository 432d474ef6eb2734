#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/scene/group_camera.hpp"
#include "benday/scene/jolt.hpp"
#include "benday/scene/rail.hpp"

#include <algorithm>
#include <cmath>

namespace benday {

GroupCamera::GroupCamera(const Settings& settings) : settings_(settings) {}

void GroupCamera::follow(vec3 focus, std::span<const vec3> members, float aspect) {
    Bounds group{focus, focus};
    for (const vec3 member : members) {
        group.low = glm::min(group.low, member);
        group.high = glm::max(group.high, member);
    }
    const vec3 middle = (group.low + group.high) / 2.0f;

    // It gives up the focus for the group's middle and pulls back, both by as little as will do.
    constexpr int steps = 32;
    constexpr float least_pull_to_middle = 0.35f;
    Orbit wanted{.pitch = settings_.pitch, .yaw = settings_.yaw};
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        wanted.target = glm::mix(focus, middle, std::min(least_pull_to_middle + 3 * share, 1.0f));
        wanted.distance = glm::mix(settings_.closest, settings_.farthest, share);
        if (holds(wanted, members, aspect)) {
            break;
        }
    }

    if (!has_started_) {
        has_started_ = true;
        now_ = wanted;
    }
    before_ = now_;
    const float share = closing_share(seconds_per_tick, settings_.half_life);
    // Coming back in is slower than pulling out, so that the picture does not pump.
    const float zoom_share = wanted.distance > now_.distance ? share : share / 5;
    now_.target = glm::mix(now_.target, wanted.target, share);
    now_.distance = glm::mix(now_.distance, wanted.distance, zoom_share);
}

Camera GroupCamera::camera(float blend) const {
    Orbit orbit = now_;
    orbit.target = glm::mix(before_.target, now_.target, blend);
    orbit.distance = glm::mix(before_.distance, now_.distance, blend);
    return camera_for(orbit);
}

Camera GroupCamera::camera_for(const Orbit& orbit) const {
    return {.eye = orbit.eye(), .target = orbit.target, .field_of_view = settings_.field_of_view};
}

bool GroupCamera::holds(const Orbit& orbit, std::span<const vec3> members, float aspect) const {
    const mat4 to_clip = camera_for(orbit).view_projection(aspect);
    return std::ranges::all_of(members, [&](vec3 member) {
        const glm::vec4 clip = to_clip * glm::vec4{member, 1};
        const vec2 room = settings_.safe_share * clip.w;
        return std::abs(clip.x) <= room.x && std::abs(clip.y) <= room.y;
    });
}

Camera Rail::at(float progress) const {
    const auto between = [&](vec3 from, vec3 to) {
        return glm::mix(from, to, progress);
    };
    const vec3 middle = between(first_control, second_control);
    const vec3 early = between(between(start.eye, first_control), middle);
    const vec3 late = between(middle, between(second_control, end.eye));

    Camera camera = end;
    camera.eye = between(early, late);
    camera.target = between(start.target, end.target);
    camera.field_of_view = std::lerp(start.field_of_view, end.field_of_view, progress);
    return camera;
}

void Jolt::start(float metres) {
    metres_ = std::max(metres_, metres);
}

void Jolt::advance() {
    constexpr float half_life = 0.06f;
    ++ticks_;
    metres_ -= metres_ * closing_share(seconds_per_tick, half_life);
}

Camera Jolt::shake(Camera camera) const {
    const auto ticks = static_cast<float>(ticks_);
    const vec3 way{std::sin(ticks * 1.9f), std::sin(ticks * 2.3f), std::sin(ticks * 2.7f)};
    camera.eye += way * metres_;
    camera.target += way * metres_;
    return camera;
}

} // namespace benday
