#include "benday/geometry/path.hpp"

#include <algorithm>
#include <array>

namespace benday {

Pose Bezier::at(float t) const {
    const vec2 early = start + (control - start) * t;
    const vec2 late = control + (end - control) * t;
    return {.position = early + (late - early) * t, .forward = direction_of(late - early)};
}

Path::Path(std::vector<vec2> points) : points_(std::move(points)) {
    distances_.reserve(points_.size());
    float distance = 0;
    vec2 previous = points_.front();
    for (const vec2 point : points_) {
        distance += glm::distance(previous, point);
        distances_.push_back(distance);
        previous = point;
    }
}

const std::vector<vec2>& Path::points() const {
    return points_;
}

float Path::length() const {
    return distances_.back();
}

Pose Path::at(float distance) const {
    if (distance >= length() || length() == 0) {
        return {.position = points_.back(), .forward = direction_at_point(points_.size() - 1)};
    }
    const float along = std::max(distance, 0.0f);
    const std::size_t after = std::ranges::upper_bound(distances_, along) - distances_.begin();
    const std::size_t before = after - 1;
    const float share = (along - distances_[before]) / (distances_[after] - distances_[before]);
    const vec2 forward = glm::mix(direction_at_point(before), direction_at_point(after), share);
    return {.position = points_[before] + (points_[after] - points_[before]) * share,
            .forward = direction_of(forward)};
}

vec2 Path::direction_at_point(std::size_t index) const {
    const std::size_t before = index == 0 ? 0 : index - 1;
    const std::size_t after = std::min(index + 1, points_.size() - 1);
    return direction_of(points_[after] - points_[before]);
}

Path smooth_path(std::span<const vec2> corners, float spacing) {
    if (corners.size() == 2) {
        const std::array three{corners[0], (corners[0] + corners[1]) / 2.0f, corners[1]};
        return smooth_path(three, spacing);
    }
    std::vector<vec2> points{corners.front()};
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const bool is_last = index + 2 == corners.size();
        const vec2 middle = (corners[index] + corners[index + 1]) / 2.0f;
        const Bezier curve{.start = points.back(),
                           .control = corners[index],
                           .end = is_last ? corners.back() : middle};

        // The curve is never faster than twice its longer side.
        const float longer_side = std::max(glm::distance(curve.start, curve.control),
                                           glm::distance(curve.control, curve.end));
        const int steps = 1 + static_cast<int>(2 * longer_side / spacing);
        for (int step = 1; step <= steps; ++step) {
            points.push_back(curve.at(static_cast<float>(step) / steps).position);
        }
    }
    return Path(std::move(points));
}

} // namespace benday
