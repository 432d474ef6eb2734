#pragma once

#include "benday/scene/camera.hpp"

#include <span>

namespace benday {

/// A camera with a fixed angle, which pans and dollies smoothly to keep a group in view.
class GroupCamera {
public:
    struct Settings {
        float pitch = 44;
        float yaw = 15;
        float field_of_view = 30;
        float closest = 48;
        float farthest = 64;
        vec2 safe_share{0.86f, 0.74f}; ///< The fractions of the picture that must hold the group.
        float half_life = 0.35f;       ///< Seconds in which the camera moves half way to its goal.
    };

    explicit GroupCamera(const Settings& settings);

    /// Advances by one tick. The first call snaps to the goal. The camera moves toward `focus`, as
    /// far as it can with all members in view. `aspect` is the picture's width over its height.
    void follow(vec3 focus, std::span<const vec3> members, float aspect);

    /// The camera, interpolated between the last two ticks.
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
