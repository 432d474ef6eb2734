#pragma once

#include "benday/scene/camera.hpp"

#include <span>

namespace benday {

/// A camera that keeps its angle, and eases along and back to hold a group in view.
class GroupCamera {
public:
    struct Settings {
        float pitch = 44;
        float yaw = 15;
        float field_of_view = 30;
        float closest = 48;
        float farthest = 64;
        vec2 safe_share{0.86f, 0.74f}; ///< Of the picture's width and height, for the group.
        float half_life = 0.35f;       ///< Seconds in which it makes up half of a gap.
    };

    explicit GroupCamera(const Settings& settings);

    /// Moves on by one tick. The first call jumps. The camera leans toward `focus`, as far as the
    /// members let it. `aspect` is the picture's width over its height.
    void follow(vec3 focus, std::span<const vec3> members, float aspect);

    /// Between the last two ticks.
    Camera camera(float blend) const;

private:
    Camera camera_for(const Orbit& orbit) const;
    bool holds(const Orbit& orbit, std::span<const vec3> members, float aspect) const;

    Settings settings_;
    Orbit before_;
    Orbit now_;
    bool has_started_ = false;
};

} // namespace benday
