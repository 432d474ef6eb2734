#include "oddjobs/jobs/sundae_drive/rules/routes.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace oddjobs::sundae_drive {
namespace {

std::vector<Heading> ways_out(const ChunkPlan& plan, Heading entrance, Ways ways) {
    std::vector<Heading> exits = exits_of(plan.streets, entrance);
    for (const Alley& alley : plan.alleys) {
        if (ways == Ways::short_cuts && alley.side != entrance) {
            exits.push_back(alley.side);
        }
    }
    return exits;
}

/// One step of a breadth-first search.
struct Leg {
    Chunk chunk;
    Heading exit;
    int before; ///< Its index, or -1.
};

std::vector<Heading> exits_to(const std::vector<Leg>& legs, int last) {
    std::vector<Heading> exits;
    for (int index = last; index >= 0; index = legs[index].before) {
        exits.push_back(legs[index].exit);
    }
    std::ranges::reverse(exits);
    return exits;
}

/// The side of the street or alley that is nearest to a point, and the way out along it there.
std::pair<Heading, vec2> nearest_way(const ChunkPlan& plan, vec2 point) {
    const benday::StreetPoint street = plan.streets.nearest(point);
    for (const Alley& alley : plan.alleys) {
        if (street.gap > street_edge && alley.ground().grown(1).contains(point)) {
            return {alley.side, alley.ground().forward};
        }
    }
    return {plan.streets.arms()[street.arm].side, street.pose.forward};
}

} // namespace

std::vector<Heading> find_route(const Neighbourhood& city, Chunk from, Heading entrance,
                                Stretch goal, Ways ways) {
    std::vector<Leg> legs;
    std::set<std::tuple<int, int, Heading>> seen;
    const auto enter = [&](Chunk chunk, Heading by, int before) {
        const ChunkPlan* plan = city.plan(chunk);
        for (const Heading exit :
             plan != nullptr ? ways_out(*plan, by, ways) : std::vector<Heading>{}) {
            if (seen.emplace(chunk.x, chunk.y, exit).second) {
                legs.push_back({chunk, exit, before});
            }
        }
    };
    enter(from, entrance, -1);
    for (int index = 0; index < std::ssize(legs); ++index) {
        const Leg leg = legs[index];
        const Chunk next = leg.chunk + step(leg.exit);
        if ((leg.chunk == goal.chunk && leg.exit == goal.side) ||
            (next == goal.chunk && opposite(leg.exit) == goal.side)) {
            return exits_to(legs, index);
        }
        enter(next, opposite(leg.exit), index);
    }
    return {};
}

Passage passage_toward(const Neighbourhood& city, const ChunkPlan& plan, Heading entrance,
                       Stretch goal, Ways ways) {
    const std::vector<Heading> route = find_route(city, plan.chunk, entrance, goal, ways);
    return {plan, entrance,
            route.empty() ? exits_of(plan.streets, entrance).front() : route.front()};
}

Course course_from(const Neighbourhood& city, const benday::Pose& pose, Stretch goal, Ways ways) {
    const ChunkPlan* under = city.plan(chunk_at(city.origin(), pose.position));
    const ChunkPlan& plan = under != nullptr ? *under : city.middle();
    const vec2 local = pose.position - city.offset_of(plan);
    const auto [side, outward] = nearest_way(plan, local);
    Course course;
    if (glm::dot(outward, pose.forward) < 0) {
        course.passages.push_back(passage_toward(city, plan, side, goal, ways));
    } else {
        const std::vector<Heading> others = exits_of(plan.streets, side);
        const bool runs_straight = std::ranges::count(others, opposite(side)) > 0;
        course.passages.emplace_back(plan, runs_straight ? opposite(side) : others.front(), side);
    }
    course.along = course.passages.front().lane.nearest(local);
    return course;
}

float metres_by_route(const Neighbourhood& city, const benday::Pose& pose, Stretch goal,
                      Ways ways) {
    const Course course = course_from(city, pose, goal, ways);
    const Passage& passage = course.passages.front();
    const float rest = passage.lane.length() - course.along;
    const bool is_on_it = passage.from == goal.side && rest > passage.lane.length() / 2;
    if (passage.chunk == goal.chunk && (passage.to == goal.side || is_on_it)) {
        return rest / 2;
    }
    if (course.next_chunk() == goal.chunk && course.next_entrance() == goal.side) {
        return rest;
    }
    const std::vector<Heading> route =
        find_route(city, course.next_chunk(), course.next_entrance(), goal, ways);
    return rest +
           chunk_metres * (route.empty() ? 4.0f * map_reach : static_cast<float>(route.size()));
}

bool should_turn_round(const Neighbourhood& city, const benday::Pose& pose, Stretch goal, Ways ways,
                       float metres) {
    return metres_by_route(city, {pose.position, -pose.forward}, goal, ways) + metres <
           metres_by_route(city, pose, goal, ways);
}

void extend_course(Course& course, const Neighbourhood& city, Stretch goal, Ways ways) {
    if (const ChunkPlan* next = course.needs_more() ? city.plan(course.next_chunk()) : nullptr) {
        course.passages.push_back(passage_toward(city, *next, course.next_entrance(), goal, ways));
    }
}

} // namespace oddjobs::sundae_drive
