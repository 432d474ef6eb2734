#include "benday/roads/roadside.hpp"

#include <algorithm>

namespace benday {
namespace {

bool is_inside_chunk(const Footprint& ground) {
    return std::ranges::all_of(ground.corners(), [](vec2 corner) {
        return std::max(std::abs(corner.x), std::abs(corner.y)) <= chunk_metres / 2;
    });
}

/// A rectangle and a line that do not cross come closest at a corner of one or the other.
bool is_clear_of(const Streets& streets, const Footprint& ground, float clearance) {
    for (const Arm& arm : streets.arms()) {
        for (const vec2 point : arm.line.points()) {
            if (ground.distance_to(point) < clearance) {
                return false;
            }
        }
    }
    return std::ranges::all_of(
        ground.corners(), [&](vec2 corner) { return streets.nearest(corner).gap >= clearance; });
}

} // namespace

Footprint footprint_at(const Arm& arm, const Spot& spot) {
    const Pose middle = arm.line.at(spot.along);
    const vec2 outward = right_of(middle.forward) * spot.side;
    return {.centre = middle.position + outward * (spot.offset + spot.depth / 2),
            .forward = -outward,
            .half_size = {spot.depth / 2, spot.width / 2}};
}

Roadside::Roadside(const Streets& streets) : streets_(streets) {}

bool Roadside::claim(const Footprint& ground, float clearance) {
    const auto is_in_the_way = [&](const Footprint& other) {
        return other.overlaps(ground);
    };
    if (!is_inside_chunk(ground) || std::ranges::any_of(taken_, is_in_the_way) ||
        !is_clear_of(streets_, ground, clearance)) {
        return false;
    }
    taken_.push_back(ground);
    return true;
}

void Roadside::reserve(const Footprint& ground) {
    taken_.push_back(ground);
}

} // namespace benday
