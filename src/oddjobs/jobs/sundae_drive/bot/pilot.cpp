#include "oddjobs/jobs/sundae_drive/bot/pilot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

using benday::to_ticks;
using benday::Vehicle;

/// Nobody is hurt at it.
constexpr float walking_pace = 2.1f;

Pilot::Pilot(const State& state, const Knack& knack)
    : state_(state), knack_(knack), goal_{state.city.origin()} {}

void Pilot::keep_track() {
    constexpr float lost_from = 9;

    const Vehicle& truck = state_.truck.body;
    if (!course_.passages.empty()) {
        course_.keep_up_with(state_.city.origin(), truck.position);
        const benday::Pose lane = course_.ahead(state_.city.origin(), 0);
        const float agreement = glm::dot(lane.forward, truck.forward);
        turns_until_ = agreement > 0.5f ? 0 : turns_until_;
        if (state_.tick >= turns_until_ &&
            (!benday::within(lane.position, truck.position, lost_from) || agreement < -0.5f)) {
            course_.passages.clear();
        }
    }
    if (course_.passages.empty()) {
        course_ = course_from(state_.city, {truck.position, truck.forward}, goal_, ways());
    }
    extend_course(course_, state_.city, goal_, ways());
}

void Pilot::head_for(Stretch goal) {
    constexpr float too_late = 3;
    const Vehicle& truck = state_.truck.body;
    const bool is_new = goal.chunk != goal_.chunk || goal.side != goal_.side;
    goal_ = goal;
    if (!is_new || truck.speed() > too_late || state_.tick < turns_until_) {
        return;
    }
    benday::Pose pose{truck.position, truck.forward};
    const bool has_room = props_near(state_, truck.footprint().to_world({3, -5}), 4).empty() &&
                          state_.city.nearest_street(truck.position).gap < kerb_offset;
    if (has_room && should_turn_round(state_.city, pose, goal_, ways(), turning_metres)) {
        pose.forward = -pose.forward;
        turns_until_ = state_.tick + to_ticks(9);
    }
    course_ = course_from(state_.city, pose, goal_, ways());
}

vec2 Pilot::stick(float limit) {
    constexpr float slack = 0.7f;
    constexpr float standing = 0.3f;
    const Vehicle& truck = state_.truck.body;
    const benday::Handling& handling = state_.tuning.truck;
    const float speed = truck.speed();
    ticks_held_up_ = limit > 0 && speed < 1 ? ticks_held_up_ + 1 : 0;
    if (ticks_held_up_ > to_ticks(4)) {
        pushes_until_ = state_.tick + to_ticks(4);
    }
    if (state_.tick < turns_until_ && limit > 0) {
        return benday::stick_for(
            {.throttle = speed > walking_pace + slack ? -0.6f : walking_pace / handling.top_speed,
             .steer = -1});
    }
    think_of_passing(limit);

    // It steers along the arc that meets the lane a little way ahead.
    const benday::Pose lane = course_.ahead(state_.city.origin(), 3.5f + speed / 3);
    const float aside = state_.tick < passes_until_ ? -1.7f * lane_offset : 0;
    const vec2 aim =
        truck.footprint().to_local(lane.position + benday::right_of(lane.forward) * aside);
    const float curve = 2 * aim.y / std::max(glm::dot(aim, aim), 1.0f);
    const float steer = std::clamp(curve / sharpest_turn(handling, speed), -1.0f, 1.0f);

    // After long enough behind something it edges on. If that does not give, it is offered a reset.
    const bool is_pushing = limit > 0 && state_.tick < pushes_until_;
    const float least = speed < 1 ? handling.top_speed : walking_pace;
    const float wanted = std::max(std::min(limit, safe_speed()), is_pushing ? least : 0);
    if (speed > wanted + slack) {
        return benday::stick_for(
            {.throttle = speed > wanted + 3 * slack ? -1 : -0.6f, .steer = steer});
    }
    if (wanted < standing) {
        return {};
    }
    return benday::stick_for(
        {.throttle = std::min(wanted / handling.top_speed, 1.0f), .steer = steer});
}

std::optional<float> Pilot::metres_to(Chunk chunk, const Address& address) const {
    float before = -course_.along;
    for (const Passage& passage : course_.passages) {
        const float along = passage.lane.nearest(address.pose.position);
        if (passage.chunk == chunk &&
            benday::within(passage.lane.at(along).position, address.pose.position, kerb_offset)) {
            return before + along;
        }
        before += passage.lane.length();
    }
    return std::nullopt;
}

bool Pilot::may_stop() const {
    const std::optional<float> metres = course_.to_junction();
    const bool is_in_street =
        state_.city.nearest_street(state_.truck.body.position).gap < kerb_offset;
    return is_in_street && (!metres || *metres > junction_zone + 8 || *metres < -junction_zone - 6);
}

bool Pilot::is_road_open() const {
    constexpr float reach = 45;
    constexpr float straight = 0.97f;
    const benday::Pose far = course_.ahead(state_.city.origin(), reach);
    return safe_speed() >= knack_.cruise && tower_scoops(state_) == 0 &&
           !benday::within(far.position, state_.truck.body.position, reach - 2) &&
           glm::dot(far.forward, state_.truck.body.forward) > straight;
}

/// A tower would not survive a jump.
Ways Pilot::ways() const {
    return knack_.takes_short_cuts && tower_scoops(state_) == 0 ? Ways::short_cuts : Ways::roads;
}

/// To the nearest vehicle in the lane, or else to the nearest that is coming the other way.
float Pilot::metres_to_vehicles(bool oncoming) const {
    const Vehicle& truck = state_.truck.body;
    float clear = chunk_metres;
    const auto consider = [&](const Vehicle& other) {
        const vec2 local = truck.footprint().to_local(other.position);
        if (!oncoming) {
            clear = std::min(clear, clear_metres(state_, course_, truck, other.footprint()));
        } else if (glm::dot(other.forward, truck.forward) < 0.3f && local.x > 0 &&
                   std::abs(local.y) < 2 * street_edge) {
            clear = std::min(clear, local.x);
        }
    };
    for (const Car& car : state_.cars) {
        consider(car.body);
    }
    if (state_.rival) {
        consider(state_.rival->body);
    }
    return clear;
}

/// Any bot goes round what stands in its way. A bold one overtakes.
void Pilot::think_of_passing(float limit) {
    constexpr float close_behind = 12;
    constexpr float room_to_pass = 50;
    const bool wants_to = ticks_held_up_ > to_ticks(2) || state_.tick < passes_until_ ||
                          (knack_.is_pushy && limit >= knack_.cruise && may_stop());
    if (wants_to && metres_to_vehicles(false) < close_behind &&
        metres_to_vehicles(true) > room_to_pass &&
        state_.city.nearest_street(state_.truck.body.position).gap < kerb_offset + 1) {
        passes_until_ = state_.tick + to_ticks(1.3f);
    }
}

float Pilot::safe_speed() const {
    constexpr float with_a_tower = 0.55f;
    const Vehicle& truck = state_.truck.body;
    const bool is_passing = state_.tick < passes_until_;
    float clear = std::min(metres_to_people(state_, course_, truck),
                           metres_to_vehicles(is_passing) + (is_passing ? -10 : 0));
    const float to_line = course_.to_junction().value_or(0) - junction_zone - 1;
    if (!knack_.is_pushy && to_line > -3 && state_.tick >= pushes_until_ &&
        is_junction_taken(state_, course_.passages.front().chunk)) {
        clear = std::min(clear, to_line);
    }
    const float nerve = tower_scoops(state_) > 0
                            ? std::min(knack_.nerve, with_a_tower * state_.tuning.tower.sheds_at)
                            : knack_.nerve;
    const vec2 off_lane = truck.position - course_.ahead(state_.city.origin(), 0).position;
    if (!is_passing && glm::length(off_lane) > lane_offset &&
        state_.city.nearest_street(truck.position).gap > kerb_offset - 1) {
        return walking_pace;
    }
    const float cruise =
        state_.truck.turbo_ticks > 0 ? state_.tuning.gadgets.turbo_speed : knack_.cruise;
    return std::min({cruise, stopping_speed(clear), bend_speed(state_, course_, nerve)});
}

} // namespace oddjobs::sundae_drive
