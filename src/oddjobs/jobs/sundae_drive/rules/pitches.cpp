#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"

#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::sundae_drive {

std::optional<Footprint> bay_ahead(const State& state) {
    const std::optional<Address>& pitch = state.city.middle().pitch;
    if (!pitch) {
        return std::nullopt;
    }
    constexpr float committed_within = 14;
    const benday::Vehicle& truck = state.truck.body;
    const float way = glm::dot(pitch->pose.forward, truck.forward) < 0 ? -1 : 1;
    Footprint bay = pitch_bay(*pitch, way);
    const vec2 local = bay.to_local(truck.position);
    if (std::abs(local.x) < committed_within && local.y < -lane_offset) {
        bay.centre = pitch_bay(*pitch, -way).centre;
    }
    return bay;
}

float sliding_metres(const State& state) {
    const float speed = state.truck.body.speed();
    return speed * speed / (2 * benday::handbraking(state.tuning.truck));
}

std::optional<Footprint> bay_to_slide_to(const State& state) {
    constexpr float furthest = 50;
    const benday::Vehicle& truck = state.truck.body;
    const std::optional<Footprint> bay = bay_ahead(state);
    if (!bay || (truck.speed() < sliding_speed && !state.truck.stop.is_slide)) {
        return std::nullopt;
    }
    const vec2 local = truck.footprint().to_local(bay->centre);
    const bool is_ahead = local.x > -bay->half_size.x && local.x < furthest &&
                          std::abs(local.y) < street_edge + local.x / 4;
    return is_ahead ? bay : std::nullopt;
}

int grade_of(const Footprint& bay, vec2 place, bool is_slide) {
    if (!bay.grown(0.5f).contains(place)) {
        return 0;
    }
    const vec2 miss = glm::abs(bay.to_local(place));
    const bool is_on_middle = miss.x < bullseye.x && miss.y < bullseye.y;
    return 1 + (is_slide ? 1 : 0) + (is_slide && is_on_middle ? 1 : 0);
}

void judge_stop(State& state, bool has_handbrake) {
    constexpr float onlookers_reach = 26;
    Stop& stop = state.truck.stop;
    if (!has_stopped(state)) {
        const float speed = glm::length(state.truck.body.velocity);
        stop = {.is_slide = has_handbrake && (stop.is_slide || speed >= sliding_speed)};
        return;
    }
    const std::optional<Footprint> bay = bay_ahead(state);
    if (stop.grade > 0 || !bay) {
        return;
    }
    const bool was_slide = std::exchange(stop.is_slide, false);
    stop.grade = grade_of(*bay, state.truck.body.position, was_slide);
    if (stop.grade == 0) {
        const float past = bay->to_local(state.truck.body.position).x;
        if (was_slide && benday::within(bay->centre, state.truck.body.position, onlookers_reach)) {
            state.tell(Happening::missed,
                       (past > bay->half_size.x ? 1 : 0) - (past < -bay->half_size.x ? 1 : 0));
        }
        return;
    }
    state.tell(Happening::parked, stop.grade, std::max(seat_at(state, Post::wheel), 0));
    Visit& visit = visit_to(state, state.city.origin());
    const int before = std::exchange(visit.best_stop, std::max(visit.best_stop, stop.grade));
    if (stop.grade >= 2 && before < 2) {
        ++state.tally.stops;
        advance_order(state, OrderKind::stops);
    }
    if (stop.grade == 3) {
        win_over(state, onlookers_reach);
    }
}

} // namespace oddjobs::sundae_drive
