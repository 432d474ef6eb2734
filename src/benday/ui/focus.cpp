#include "benday/ui/focus.hpp"

#include "benday/core/assert.hpp"

#include <cmath>
#include <limits>

namespace benday {

std::optional<int> next_target(std::span<const Rect> targets, int from, vec2 direction) {
    BENDAY_ASSERT(from >= 0 && from < std::ssize(targets));
    constexpr float cost_of_stepping_aside = 4;
    constexpr float cost_of_being_off_centre = 0.05f;
    const Rect& start = targets[from];
    const vec2 along = glm::abs(direction);
    const vec2 across = 1.0f - along;

    std::optional<int> best;
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(targets); ++index) {
        const vec2 offset = targets[index].centre() - start.centre();
        const vec2 gap = glm::abs(offset) - (targets[index].size + start.size) / 2.0f;
        const float overlap_allowed =
            glm::dot(glm::min(start.size, targets[index].size), along) / 3;
        if (glm::dot(offset, direction) <= 0 || glm::dot(gap, along) < -overlap_allowed) {
            continue;
        }
        const float cost = glm::dot(gap, along) +
                           cost_of_stepping_aside * std::max(glm::dot(gap, across), 0.0f) +
                           cost_of_being_off_centre * std::abs(glm::dot(offset, across));
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

std::optional<int> target_at(std::span<const Rect> targets, vec2 point) {
    for (int index = static_cast<int>(targets.size()) - 1; index >= 0; --index) {
        if (targets[index].contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace benday
