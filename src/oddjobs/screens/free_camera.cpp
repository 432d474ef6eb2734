#include "oddjobs/screens/free_camera.hpp"

#include <algorithm>

namespace oddjobs {

using benday::vec2;

void FreeCamera::show(benday::Frame frame, bool is_flat,
                      const std::function<void(const benday::Frame&)>& draw) const {
    if (!is_flat) {
        frame.lens = [this](const benday::Camera& own) {
            return moved(own);
        };
        draw(frame);
        return;
    }
    // There is nothing beyond a flat job's picture, so its edges never come into view.
    const float scale = std::max(1 / distance, 1.0f);
    const vec2 size = frame.canvas.size();
    const vec2 middle = size / 2.0f + slide * vec2{1, -1} * size.y;
    const vec2 corner = glm::clamp(size / 2.0f - middle * scale, size * (1 - scale), vec2{0});
    const benday::Canvas::Scope placed = frame.canvas.place({.at = corner, .scale = scale});
    draw(frame);
}

benday::Camera FreeCamera::moved(benday::Camera own) const {
    if (slide == vec2{} && turn == 0 && rise == 0 && distance == 1) {
        return own;
    }
    benday::Orbit orbit = benday::Orbit::through(own.eye, own.target);
    const vec2 ahead = benday::direction_of(benday::on_ground(own.target - own.eye));
    orbit.target +=
        benday::raised(benday::right_of(ahead) * slide.x + ahead * slide.y) * orbit.distance;
    orbit.yaw += turn;
    orbit.pitch = std::clamp(orbit.pitch + rise, 4.0f, 88.0f);
    orbit.distance *= distance;

    own.eye = orbit.eye();
    own.target = orbit.target;
    own.nearest *= distance;
    own.farthest = std::max(own.farthest, 1.4f * orbit.distance);
    return own;
}

} // namespace oddjobs
