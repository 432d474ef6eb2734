#pragma once

#include "benday/geometry/path.hpp"
#include "benday/geometry/vectors.hpp"
#include "oddjobs/jobs/bin_day/rules/timer.hpp"

#include <optional>
#include <vector>

namespace oddjobs::bin_day {

/// The index of the nearest wanted item within `distance`, or `none`.
template <typename Item, typename Wanted>
int nearest_of(const std::vector<Item>& items, benday::vec2 from, float distance,
               const Wanted& wanted) {
    int nearest = none;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (wanted(items[index]) && benday::within(items[index].position, from, distance)) {
            nearest = index;
            distance = glm::distance(items[index].position, from);
        }
    }
    return nearest;
}

/// Where the nearest wanted one is, if any is within so many metres.
template <typename Item, typename Wanted>
std::optional<benday::vec2> place_of_nearest(const std::vector<Item>& items, benday::vec2 from,
                                             float metres, const Wanted& wanted) {
    const int index = nearest_of(items, from, metres, wanted);
    return index == none ? std::nullopt : std::optional(items[index].position);
}

/// Whether a place is within reach, and so nearly ahead that its bearing has at least that cosine.
inline bool is_in_cone(benday::Pose from, float reach, float least_cosine, benday::vec2 place) {
    return benday::within(from.position, place, reach) &&
           glm::dot(benday::direction_of(place - from.position), from.forward) > least_cosine;
}

} // namespace oddjobs::bin_day
