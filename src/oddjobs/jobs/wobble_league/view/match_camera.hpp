#pragma once

#include "benday/scene/group_camera.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// One camera for everybody, which closes in on a goal while time runs slowly.
class MatchCamera {
public:
    explicit MatchCamera(const State& state);

    /// It holds each animal from its feet to its head, the balls, and the `landmarks`.
    void follow(std::span<const vec3> landmarks, float aspect);
    /// For a panel of the book it follows the animals alone.
    benday::Camera camera(float blend, bool is_for_panel, bool may_swoop) const;

private:
    const State& state_;
    benday::GroupCamera wide_;
    benday::GroupCamera panel_;
    vec3 goal_{};         ///< What it closes in on.
    float closeness_ = 0; ///< From 0 to 1.
    float closeness_before_ = 0;
};

} // namespace oddjobs::wobble_league
