#include "oddjobs/jobs/wobble_league/view/match_camera.hpp"

#include "benday/core/easing.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

benday::GroupCamera::Settings camera_settings(float closest) {
    return {.pitch = 40,
            .yaw = 0,
            .closest = closest,
            .farthest = 66,
            .safe_share = {0.84f, 0.8f},
            .half_life = 0.25f};
}

} // namespace

MatchCamera::MatchCamera(const State& state)
    : state_(state), wide_(camera_settings(state.is_playing(Sport::sumo) ? 21 : 34)),
      panel_(camera_settings(28)) {}

void MatchCamera::follow(std::span<const vec3> landmarks, float aspect) {
    constexpr float tallest = 4.4f;
    std::vector<vec3> members{{}};
    for (const Animal& animal : state_.animals) {
        if (animal.doing != Doing::away && !animal.is_out) {
            const vec2 place =
                glm::clamp(on_ground(state_.centre_of(animal)), -half_pitch, half_pitch);
            members.insert(members.end(), {raised(place + vec2{0, 1}), raised(place, tallest)});
        }
    }
    panel_.follow(members.back(), members, aspect);
    members.insert(members.end(), landmarks.begin(), landmarks.end());
    const bool is_goal_near = state_.is_playing(Sport::soccer) && state_.tempo.ticks_per_step > 1;
    float farthest = 0;
    for (const Ball& ball : state_.balls) {
        const vec3 centre = state_.centre_of(ball);
        if (!ball.is_away) {
            members.push_back(raised(on_ground(centre)));
        }
        if (is_goal_near && !ball.is_away && std::abs(centre.x) > farthest) {
            farthest = std::abs(centre.x);
            goal_ = closeness_ > 0.02f ? glm::mix(goal_, centre, 0.1f) : centre;
        }
    }
    wide_.follow({0, 1, state_.is_playing(Sport::sumo) ? 0 : -1.2f}, members, aspect);
    closeness_before_ = closeness_;
    benday::ease_for_a_tick(closeness_, is_goal_near && state_.phase == Phase::cheering ? 1 : 0,
                            0.16f);
}

benday::Camera MatchCamera::camera(float blend, bool is_for_panel, bool may_swoop) const {
    benday::Camera camera = (is_for_panel ? panel_ : wide_).camera(blend);
    if (may_swoop) {
        const benday::Orbit close{.target = {0.75f * goal_.x, 2.6f, goal_.z},
                                  .distance = 24,
                                  .pitch = 28,
                                  .yaw = -std::copysign(16.0f, goal_.x)};
        const float closeness = glm::mix(closeness_before_, closeness_, blend);
        camera.eye = glm::mix(camera.eye, close.eye(), closeness);
        camera.target = glm::mix(camera.target, close.target, closeness);
    }
    return camera;
}

} // namespace oddjobs::wobble_league
