#include "benday/roads/streets.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <limits>

namespace benday {
namespace {

constexpr int steps_in_a_curve = 14;

/// Both chunks at a side ask the one to the north or west, and so agree.
Pose way_out(const EndlessRoads& roads, Chunk chunk, Heading side) {
    constexpr int most_offset = 8;
    const Chunk owner = glm::min(chunk, chunk + step(side));
    const bool is_vertical = step(side).x == 0;
    const int offset = roads.random(owner, is_vertical ? "south side" : "east side")
                           .between(-most_offset, most_offset);
    const vec2 across = is_vertical ? vec2{1, 0} : vec2{0, 1};
    return {direction(side) * (chunk_metres / 2) + across * static_cast<float>(offset),
            direction(side)};
}

/// Adds a cubic Bézier curve that leaves the last pose and arrives at `end`, in their directions.
void add_curve(std::vector<Pose>& poses, const Pose& end) {
    const Pose start = poses.back();
    const float handle = glm::distance(start.position, end.position) / 3;
    const Bezier early{start.position, start.position + start.forward * handle,
                       end.position - end.forward * handle};
    const Bezier late{early.control, early.end, end.position};
    for (int index = 1; index <= steps_in_a_curve; ++index) {
        const float t = static_cast<float>(index) / steps_in_a_curve;
        const vec2 from = early.at(t).position;
        const vec2 to = late.at(t).position;
        poses.push_back({from + (to - from) * t, direction_of(to - from)});
    }
    poses.back() = end;
}

/// Each street through it keeps as straight as its ends allow.
vec2 junction_hub(std::span<const Pose> ways_out) {
    vec2 sum{};
    vec2 count{};
    for (const Pose& way : ways_out) {
        const vec2 across = glm::abs(right_of(way.forward));
        sum += way.position * across;
        count += across;
    }
    return sum / count;
}

/// The middle of a street with no junction, facing its second end. A bend bulges toward the corner
/// that it cuts, and a street that runs across swings to one side.
Pose middle_of_street(const Pose& first, const Pose& second, Random random) {
    const vec2 halfway = (first.position + second.position) / 2.0f;
    const vec2 forward = direction_of(second.position - first.position);
    const vec2 inward = -(first.forward + second.forward);
    if (inward != vec2{}) {
        return {halfway + inward * static_cast<float>(random.between(10, 13)), forward};
    }
    return {halfway + right_of(forward) * static_cast<float>(random.between(-9, 9)), forward};
}

/// The part of an arm from `start` outward, `offset` metres to the right.
std::vector<Pose> beside(const Path& line, float start, float offset) {
    std::vector<Pose> poses;
    for (int index = 0; index <= steps_in_a_curve; ++index) {
        const float share = static_cast<float>(index) / steps_in_a_curve;
        const Pose middle = line.at(start + (line.length() - start) * share);
        poses.push_back({middle.position + right_of(middle.forward) * offset, middle.forward});
    }
    return poses;
}

} // namespace

Streets::Streets(const EndlessRoads& roads, Chunk chunk) {
    const std::vector<Heading> sides = roads.sides(chunk);
    std::vector<Pose> ends;
    ends.reserve(sides.size());
    for (const Heading side : sides) {
        ends.push_back(way_out(roads, chunk, side));
    }
    for (std::size_t index = 0; index < sides.size(); ++index) {
        std::vector<Pose> poses;
        if (sides.size() == 2) {
            const Pose middle = middle_of_street(ends[0], ends[1], roads.random(chunk, "swing"));
            poses.push_back({middle.position, index == 0 ? -middle.forward : middle.forward});
        } else {
            const Pose start{junction_hub(ends), ends[index].forward};
            poses = {start, {start.position + start.forward * junction_reach, start.forward}};
        }
        add_curve(poses, ends[index]);
        arms_.push_back({sides[index], Path(poses)});
    }
}

const std::vector<Arm>& Streets::arms() const {
    return arms_;
}

bool Streets::is_junction() const {
    return arms_.size() > 2;
}

vec2 Streets::hub() const {
    return arms_.front().line.points().front();
}

const Arm& Streets::arm(Heading side) const {
    const auto found = std::ranges::find(arms_, side, &Arm::side);
    BENDAY_ASSERT(found != arms_.end());
    return *found;
}

StreetPoint Streets::nearest(vec2 point) const {
    StreetPoint best{.gap = std::numeric_limits<float>::max()};
    for (int index = 0; index < std::ssize(arms_); ++index) {
        const Path& line = arms_[index].line;
        const float along = line.nearest(point);
        const Pose pose = line.at(along);
        const float gap = glm::distance(pose.position, point);
        if (gap < best.gap) {
            best = {.arm = index, .along = along, .pose = pose, .gap = gap};
        }
    }
    return best;
}

Path Streets::lane(Heading from, Heading to, float offset) const {
    constexpr float turn_reach = 8;
    std::vector<Pose> poses = beside(arm(from).line, turn_reach, -offset);
    std::ranges::reverse(poses);
    for (Pose& pose : poses) {
        pose.forward = -pose.forward;
    }
    const std::vector<Pose> leaving = beside(arm(to).line, turn_reach, offset);
    add_curve(poses, leaving.front());
    poses.insert(poses.end(), leaving.begin() + 1, leaving.end());
    return Path(poses);
}

} // namespace benday
