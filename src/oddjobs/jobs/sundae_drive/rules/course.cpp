#include "oddjobs/jobs/sundae_drive/rules/course.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

/// From near the hub out to a side, along an alley or `offset` metres right of a street's middle.
std::vector<vec2> way_out(const ChunkPlan& plan, Heading side, float offset) {
    constexpr float turn_reach = 9;
    constexpr int steps = 5;
    std::vector<vec2> points;
    for (int index = 0; index <= steps; ++index) {
        const float share = static_cast<float>(index) / steps;
        if (const Alley* alley = plan.alley(side)) {
            const vec2 mouth = alley->from + alley->ground().forward * turn_reach;
            points.push_back(glm::mix(mouth, alley->to, share));
        } else {
            const benday::Path& line = plan.streets.arm(side).line;
            const benday::Pose middle = line.at(glm::mix(turn_reach, line.length(), share));
            points.push_back(middle.position + benday::right_of(middle.forward) * offset);
        }
    }
    return points;
}

benday::Path lane_through(const ChunkPlan& plan, Heading entrance, Heading exit) {
    if (plan.alley(entrance) == nullptr && plan.alley(exit) == nullptr) {
        return plan.streets.lane(entrance, exit, lane_offset);
    }
    std::vector<vec2> corners = way_out(plan, entrance, -lane_offset);
    std::ranges::reverse(corners);
    corners.push_back(plan.streets.hub());
    std::ranges::copy(way_out(plan, exit, lane_offset), std::back_inserter(corners));
    return benday::smooth_path(corners, 3);
}

} // namespace

Passage::Passage(const ChunkPlan& plan, Heading entrance, Heading exit)
    : chunk(plan.chunk), from(entrance), to(exit), lane(lane_through(plan, entrance, exit)) {
    if (plan.streets.is_junction()) {
        hub = lane.nearest(plan.streets.hub());
    }
}

benday::Pose Course::ahead(Chunk origin, float metres) const {
    const float beyond = along + metres - passages.front().lane.length();
    const bool is_in_next = beyond > 0 && passages.size() > 1;
    const Passage& passage = passages[is_in_next ? 1 : 0];
    benday::Pose pose = passage.lane.at(is_in_next ? beyond : along + metres);
    pose.position += offset_between(origin, passage.chunk);
    return pose;
}

bool Course::needs_more() const {
    constexpr float foresight = 26;
    return passages.size() == 1 && along + foresight > passages.front().lane.length();
}

Chunk Course::next_chunk() const {
    return passages.back().chunk + step(passages.back().to);
}

Heading Course::next_entrance() const {
    return opposite(passages.back().to);
}

void Course::pass_border() {
    const float length = passages.front().lane.length();
    if (along >= length && passages.size() > 1) {
        along -= length;
        passages.erase(passages.begin());
    }
}

void Course::keep_up_with(Chunk origin, vec2 point) {
    const Passage& passage = passages.front();
    along = passage.lane.nearest(point - offset_between(origin, passage.chunk));
    if (along > passage.lane.length() - 0.01f) {
        along = passage.lane.length();
        pass_border();
    }
}

std::optional<float> Course::to_junction() const {
    const std::optional<float>& hub = passages.front().hub;
    return hub ? std::optional(*hub - along) : std::nullopt;
}

std::vector<Heading> exits_of(const benday::Streets& streets, Heading entrance) {
    std::vector<Heading> exits;
    for (const benday::Arm& arm : streets.arms()) {
        if (arm.side != entrance) {
            exits.push_back(arm.side);
        }
    }
    return exits;
}

} // namespace oddjobs::sundae_drive
