#include "benday/geometry/path.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace benday {

Pose Bezier::at(float t) const {
    const vec2 early = start + (control - start) * t;
    const vec2 late = control + (end - control) * t;
    return {.position = early + (late - early) * t, .forward = direction_of(late - early)};
}

Path::Path(std::span<const Pose> poses) {
    BENDAY_ASSERT(!poses.empty());
    float distance = 0;
    vec2 previous = poses.front().position;
    for (const Pose& pose : poses) {
        distance += glm::distance(previous, pose.position);
        previous = pose.position;
        points_.push_back(pose.position);
        directions_.push_back(pose.forward);
        distances_.push_back(distance);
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
        return {.position = points_.back(), .forward = directions_.back()};
    }
    const float along = std::max(distance, 0.0f);
    const std::size_t after = std::ranges::upper_bound(distances_, along) - distances_.begin();
    const std::size_t before = after - 1;
    const float share = (along - distances_[before]) / (distances_[after] - distances_[before]);
    const vec2 forward = glm::mix(directions_[before], directions_[after], share);
    return {.position = points_[before] + (points_[after] - points_[before]) * share,
            .forward = direction_of(forward)};
}

float Path::nearest(vec2 point) const {
    float best = 0;
    float least_square = std::numeric_limits<float>::max();
    for (std::size_t after = 1; after < points_.size(); ++after) {
        const float length = distances_[after] - distances_[after - 1];
        if (length == 0) {
            continue;
        }
        const vec2 forward = (points_[after] - points_[after - 1]) / length;
        const vec2 offset = point - points_[after - 1];
        const float along = std::clamp(glm::dot(offset, forward), 0.0f, length);
        const vec2 gap = offset - forward * along;
        if (glm::dot(gap, gap) < least_square) {
            least_square = glm::dot(gap, gap);
            best = distances_[after - 1] + along;
        }
    }
    return best;
}

Path smooth_path(std::span<const vec2> corners, float spacing) {
    BENDAY_ASSERT(corners.size() >= 2);
    BENDAY_ASSERT(spacing > 0);
    if (corners.size() == 2) {
        const std::array three{corners[0], (corners[0] + corners[1]) / 2.0f, corners[1]};
        return smooth_path(three, spacing);
    }
    std::vector<Pose> poses{{corners[0], direction_of(corners[1] - corners[0])}};
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const bool is_last = index + 2 == corners.size();
        const vec2 middle = (corners[index] + corners[index + 1]) / 2.0f;
        const Bezier curve{.start = poses.back().position,
                           .control = corners[index],
                           .end = is_last ? corners.back() : middle};

        // The curve is never faster than twice its longer side.
        const float longer_side = std::max(glm::distance(curve.start, curve.control),
                                           glm::distance(curve.control, curve.end));
        const int steps = 1 + static_cast<int>(2 * longer_side / spacing);
        for (int step = 1; step <= steps; ++step) {
            poses.push_back(curve.at(static_cast<float>(step) / steps));
        }
    }
    return Path(poses);
}

} // namespace benday
