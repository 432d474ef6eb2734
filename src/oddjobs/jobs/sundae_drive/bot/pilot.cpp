#include "oddjobs/jobs/sundae_drive/bot/pilot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace oddjobs::sundae_drive {
namespace {

using benday::to_ticks;
using benday::Vehicle;

/// A search for the way along one arm of a chunk, in either direction and with no turning back.
class Wayfinder {
public:
    Wayfinder(const benday::EndlessRoads& roads, Chunk goal, Heading side)
        : roads_(roads), goal_(goal), side_(side) {}

    Heading first_exit(Chunk chunk, const std::vector<Heading>& exits) {
        constexpr std::size_t most_steps = 400;
        for (const Heading exit : exits) {
            add({chunk, exit, exit, 0});
        }
        while (!open_.empty() && seen_.size() < most_steps) {
            const Step last = open_.extract(open_.begin()).mapped();
            const Chunk next = last.chunk + step(last.exit);
            if ((last.chunk == goal_ && last.exit == side_) ||
                (next == goal_ && opposite(last.exit) == side_)) {
                return last.first;
            }
            for (const Heading exit : roads_.sides(next)) {
                if (exit != opposite(last.exit)) {
                    add({next, exit, last.first, last.chunks + 1});
                }
            }
        }
        return exits.front();
    }

private:
    struct Step {
        Chunk chunk;
        Heading exit;
        Heading first;
        int chunks;
    };

    void add(const Step& next) {
        const Chunk gap = glm::abs(goal_ - next.chunk);
        if (seen_.emplace(next.chunk.x, next.chunk.y, next.exit).second) {
            open_.emplace(next.chunks + gap.x + gap.y, next);
        }
    }

    const benday::EndlessRoads& roads_;
    Chunk goal_;
    Heading side_;
    std::multimap<int, Step> open_;
    std::set<std::tuple<int, int, Heading>> seen_;
};

} // namespace

Pilot::Pilot(const State& state, const Knack& knack) : state_(state), knack_(knack) {}

void Pilot::keep_track() {
    constexpr float lost_from = 7;
    const Vehicle& truck = state_.truck.body;
    if (!course_.passages.empty()) {
        const Passage& passage = course_.passages.front();
        course_.along = passage.lane.nearest(truck.position -
                                             offset_between(state_.city.origin(), passage.chunk));
        if (course_.along > passage.lane.length() - 0.01f) {
            course_.along = passage.lane.length();
            course_.pass_border();
        }
        const benday::Pose lane = course_.ahead(state_.city.origin(), 0);
        if (!benday::within(lane.position, truck.position, lost_from) ||
            glm::dot(lane.forward, truck.forward) < -0.5f) {
            course_.passages.clear();
        }
    }
    if (course_.passages.empty()) {
        join_lane();
    }
    if (const Block* next =
            course_.needs_more() ? state_.city.block(course_.next_chunk()) : nullptr) {
        course_.passages.push_back(choose_passage(*next, course_.next_entrance()));
    }
}

vec2 Pilot::stick(float limit) {
    constexpr float slack = 0.7f;
    constexpr float standing = 0.3f;
    const Vehicle& truck = state_.truck.body;
    const benday::Handling& handling = state_.tuning.truck;
    const float speed = truck.speed();
    ticks_held_up_ = limit > 0 && speed < 1 ? ticks_held_up_ + 1 : 0;

    // It steers along the arc that meets the lane a little way ahead.
    const vec2 aim =
        truck.footprint().to_local(course_.ahead(state_.city.origin(), 3.5f + speed / 3).position);
    const float curve = 2 * aim.y / std::max(glm::dot(aim, aim), 1.0f);
    const float steer = std::clamp(curve / sharpest_turn(handling, speed), -1.0f, 1.0f);

    const float wanted = is_held_up() ? handling.top_speed : std::min(limit, safe_speed());
    if (speed > wanted + slack) {
        return benday::stick_for(
            {.throttle = speed > wanted + 3 * slack ? -1 : -0.6f, .steer = steer});
    }
    if (wanted < standing) {
        return {};
    }
    return benday::stick_for({.throttle = wanted / handling.top_speed, .steer = steer});
}

bool Pilot::may_stop() const {
    const std::optional<float> metres = course_.to_junction();
    return !metres || *metres > junction_zone + 8 || *metres < -junction_zone - 6;
}

bool Pilot::is_held_up() const {
    return ticks_held_up_ > to_ticks(10);
}

void Pilot::join_lane() {
    const Vehicle& truck = state_.truck.body;
    const Block* under = state_.city.block_at(truck.position);
    const Block& block = under != nullptr ? *under : state_.city.middle();
    const vec2 local = truck.position - state_.city.offset_of(block);
    const benday::StreetPoint street = block.streets.nearest(local);
    const Heading side = block.streets.arms()[street.arm].side;
    if (glm::dot(street.pose.forward, truck.forward) < 0) {
        course_.passages.push_back(choose_passage(block, side));
    } else {
        const std::vector<Heading> others = exits_of(block.streets, side);
        const bool runs_straight = std::ranges::count(others, opposite(side)) > 0;
        course_.passages.emplace_back(block.streets, block.chunk,
                                      runs_straight ? opposite(side) : others.front(), side);
    }
    course_.along = course_.passages.front().lane.nearest(local);
}

/// It holds to a goal until it has been by, so that it does not dither between two.
void Pilot::renew_goal() {
    const std::optional<Goal> best = next_goal(state_);
    const bool has_been_by =
        goal_ && !course_.passages.empty() && course_.passages.back().chunk == goal_->chunk;
    if (goal_ && best && goal_->kind == best->kind && best->kind != Goal::Kind::party &&
        !has_been_by) {
        return;
    }
    goal_ = best;
    if (best) {
        const benday::Streets streets(state_.city.roads(), best->chunk);
        goal_side_ = streets.arms()[streets.nearest(best->at).arm].side;
    }
}

Passage Pilot::choose_passage(const Block& block, Heading entrance) {
    renew_goal();
    const std::vector<Heading> exits = exits_of(block.streets, entrance);
    Heading exit = exits[state_.tick % exits.size()];
    if (goal_ && exits.size() > 1) {
        exit =
            Wayfinder(state_.city.roads(), goal_->chunk, goal_side_).first_exit(block.chunk, exits);
    }
    return {block.streets, block.chunk, entrance, exit};
}

float Pilot::safe_speed() const {
    const Vehicle& truck = state_.truck.body;
    float clear = metres_to_people(state_, course_, truck);
    for (const Car& car : state_.cars) {
        clear = std::min(clear, clear_metres(state_, course_, truck, car.body.footprint()));
    }
    const float to_line = course_.to_junction().value_or(0) - junction_zone - 1;
    if (to_line > -3 && ticks_held_up_ < to_ticks(5) &&
        is_junction_taken(state_, course_.passages.front().chunk)) {
        clear = std::min(clear, to_line);
    }
    return std::min({knack_.cruise, stopping_speed(clear), bend_speed(state_, course_)});
}

} // namespace oddjobs::sundae_drive
