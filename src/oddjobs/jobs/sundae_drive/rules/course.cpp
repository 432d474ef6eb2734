#include "oddjobs/jobs/sundae_drive/rules/course.hpp"

namespace oddjobs::sundae_drive {

Passage::Passage(const benday::Streets& streets, Chunk place, Heading entrance, Heading exit)
    : chunk(place), from(entrance), to(exit), lane(streets.lane(entrance, exit, lane_offset)) {
    if (streets.is_junction()) {
        hub = lane.nearest(streets.hub());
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
