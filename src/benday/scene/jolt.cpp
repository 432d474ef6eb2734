#include "benday/scene/jolt.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"

#include <algorithm>
#include <cmath>

namespace benday {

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
