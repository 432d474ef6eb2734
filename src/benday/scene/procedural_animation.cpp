#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/scene/bending.hpp"
#include "benday/scene/strider.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace benday {

std::shared_ptr<const Bend> bend_along(std::span<const vec3> points, float spacing, vec2 facing) {
    BENDAY_ASSERT(spacing > 0);
    constexpr vec3 up{0, 1, 0};
    Bend bend{.spacing = spacing};
    glm::quat turn = glm::angleAxis(glm::radians(yaw_toward(facing)), up);
    for (std::size_t joint = 0; joint < points.size(); ++joint) {
        const vec3 before = points[joint == 0 ? 0 : joint - 1];
        const vec3 after = points[std::min(joint + 1, points.size() - 1)];
        turn = glm::quat(turn * up, glm::normalize(after - before + up * 1e-4f)) * turn;
        bend.joints.push_back(Placement{.at = points[joint]}.matrix() * glm::mat4_cast(turn));
    }
    return std::make_shared<const Bend>(std::move(bend));
}

Strider::Strider(Settings settings, Ray ray, vec3 body, vec2 facing)
    : settings_(std::move(settings)), ray_(std::move(ray)), body_(body) {
    BENDAY_ASSERT(ray_ != nullptr);
    for (std::size_t foot = 0; foot < settings_.stance.size(); ++foot) {
        const vec3 rest = rest_of(foot, facing);
        feet_.push_back({.at = ground_under(rest, raised(on_ground(rest)))});
    }
}

void Strider::follow(vec3 body, vec2 facing) {
    constexpr float tilt_half_life = 0.25f;
    const vec2 velocity = on_ground(body - body_) / seconds_per_tick;
    const float turning = glm::dot(velocity - velocity_, right_of(facing)) / seconds_per_tick;
    const vec2 wanted = limited(right_of(facing) * (-turning * settings_.lean), 0.5f);
    tilt_ = glm::mix(tilt_, wanted, closing_share(seconds_per_tick, tilt_half_life));
    velocity_ = velocity;
    body_ = body;

    const auto stepping =
        std::ranges::find_if(feet_, [](const Foot& foot) { return foot.progress < 1; });
    if (stepping != feet_.end()) {
        Foot& foot = *stepping;
        foot.progress = std::min(foot.progress + seconds_per_tick / settings_.step_seconds, 1.0f);
        foot.at = glm::mix(foot.from, foot.to, ease_in_out(foot.progress));
        foot.at.y += settings_.step_height * hop(foot.progress);
        return;
    }
    std::optional<std::size_t> last;
    float farthest = settings_.slack;
    for (std::size_t foot = 0; foot < feet_.size(); ++foot) {
        const float behind = glm::length(on_ground(feet_[foot].at - rest_of(foot, facing)));
        if (behind > farthest) {
            farthest = behind;
            last = foot;
        }
    }
    if (last) {
        const vec2 lead =
            velocity * settings_.step_seconds + limited(velocity, 0.8f * settings_.slack);
        Foot& foot = feet_[*last];
        foot = {foot.at, foot.at, ground_under(rest_of(*last, facing) + raised(lead), foot.at), 0};
    }
}

std::span<const Strider::Foot> Strider::feet() const {
    return feet_;
}

vec3 Strider::up() const {
    return glm::normalize(raised(tilt_, 1));
}

vec3 Strider::ground_under(vec3 point, vec3 otherwise) const {
    constexpr vec3 longest_drop{0, 30, 0};
    return ray_(point, point - longest_drop).value_or(otherwise);
}

/// At the height of the body.
vec3 Strider::rest_of(std::size_t foot, vec2 facing) const {
    const vec2 stance = settings_.stance[foot];
    return body_ + raised(right_of(facing) * stance.x + facing * stance.y);
}

} // namespace benday
