#include "oddjobs/jobs/sundae_drive/bot/driver.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/bot/planner.hpp"
#include "oddjobs/jobs/sundae_drive/rules/controls.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

using benday::Button;
using benday::Controls;
using benday::SeatSet;
using benday::to_ticks;

Driver::Driver(const State& state, int seat, const Knack& knack)
    : state_(state), seat_(seat), knack_(knack),
      random_(state.city.roads().random({seat, 0}, "driver")), pilot_(state, knack),
      left_at_metres_(state.progress.metres) {}

bool Driver::work(Controls& controls, SeatSet people) {
    if (state_.walker) {
        walk_back(controls);
        return false;
    }
    pilot_.keep_track();
    if (hand().is_at_counter && task_ != Task::selling) {
        lean(controls, {0, hand().has_let_go ? 1 : 0});
        return false;
    }
    switch (task_) {
    case Task::driving:
        drive(controls);
        break;
    case Task::sliding:
        lean(controls, {pilot_.stick(knack_.cruise).x, 0});
        controls.buttons.add(Button::dash);
        if (has_stopped(state_)) {
            begin(Task::selling);
        }
        break;
    case Task::selling:
        return sell(controls, people);
    case Task::restocking:
        restock(controls, people);
        break;
    }
    return false;
}

void Driver::begin(Task task) {
    task_ = task;
    began_at_ = state_.tick;
    if (task == Task::driving) {
        next_plan_at_ = state_.tick;
        left_at_metres_ = state_.progress.metres;
        const float error = knack_.slide_error.value_or(0);
        misjudged_ = random_.uniform(-error, error);
    }
}

bool Driver::has_lasted(float seconds) const {
    return state_.tick - began_at_ > to_ticks(seconds);
}

const Hand& Driver::hand() const {
    return state_.hands[seat_];
}

void Driver::play_jingle(Controls& controls, bool plays) const {
    if (state_.truck.plays_jingle != plays && hand().cone.treat.scoops.empty()) {
        tap(controls, hand(), Button::attack);
    }
}

/// It goes where a person has pointed on the map, if one has.
void Driver::choose_goal() {
    next_plan_at_ = state_.tick + to_ticks(5);
    const std::optional<Destination> best = state_.navigation.chosen
                                                ? current_destination(state_)
                                                : choose_destination(state_, knack_, goal_);
    goal_.reset();
    if (best) {
        goal_ = best->plan->chunk;
        pilot_.head_for(best->stretch());
    }
}

/// One that reads the market does not stop on its way where prices are poor.
bool Driver::pays_here() const {
    constexpr int fair_rate = 110;
    return knack_.planning != Planning::market ||
           going_rate(state_, state_.city.middle().region) >= fair_rate;
}

/// Of the goal's pitch, or of one on the way that has a crowd.
std::optional<float> Driver::metres_to_pitch() const {
    constexpr int lap = 150;
    const Block& here = state_.city.middle();
    const bool has_crowd =
        tower_scoops(state_) == 0 && pays_here() &&
        buyers_at(state_, here, hours_open(state_)) > state_.tuning.customers.quiet_crowd;
    const bool is_just_left =
        last_pitch_ == here.chunk && state_.progress.metres < left_at_metres_ + lap;
    if (!here.pitch || is_just_left || !(goal_ == here.chunk || has_crowd)) {
        return std::nullopt;
    }
    const std::optional<float> metres = pilot_.metres_to(here.chunk, *here.pitch);
    return metres > -4 ? metres : std::nullopt;
}

/// Of a bay on the way, if the freezer or a tower is worth a stop.
std::optional<float> Driver::metres_to_depot() const {
    constexpr float foresight = 30;
    const std::optional<Footprint>& bay = state_.city.middle().depot_bay;
    const Order* tower = open_order(state_, OrderKind::tower);
    const bool is_needed = (tower != nullptr && tower->load == 0 && state_.city.middle().depot) ||
                           is_stock_low(state_) ||
                           restock_scoops(state_) >= freezer_room(state_.progress, state_.tuning);
    if (!bay || state_.tick < next_restock_at_ || !is_needed) {
        return std::nullopt;
    }
    const vec2 local = state_.truck.body.footprint().to_local(bay->centre);
    const bool is_ahead = local.x > -bay->half_size.x && local.x < foresight;
    return is_ahead && std::abs(local.y) < street_edge ? std::optional(local.x) : std::nullopt;
}

/// Whether enough passers-by are waving to be worth a stop in the street.
bool Driver::is_hailed() const {
    constexpr int between_stops = 80;
    constexpr int enough = 3;
    const auto is_waving = [&](const Customer& customer) {
        return customer.is_hailing && !customer.haunt;
    };
    return state_.progress.metres - left_at_metres_ > between_stops && pilot_.may_stop() &&
           tower_scoops(state_) == 0 &&
           std::ranges::count_if(state_.customers, is_waving) >= enough && pays_here();
}

void Driver::drive(Controls& controls) {
    if (state_.tick >= next_plan_at_) {
        choose_goal();
    }
    const std::optional<float> to_pitch = metres_to_pitch();
    const std::optional<float> to_bay = metres_to_depot();
    const bool may_slide = knack_.slide_error && state_.truck.body.speed() > sliding_speed;
    float limit = 2 * knack_.cruise;
    if (to_bay || (to_pitch && !may_slide)) {
        limit = stopping_speed(
                    std::min(to_bay.value_or(chunk_metres), to_pitch.value_or(chunk_metres))) +
                1;
    } else if (to_pitch) {
        limit = knack_.cruise - 1;
    }
    lean(controls, pilot_.stick(limit));

    // In a jam the jingle would only draw people into the road.
    const bool is_under_way = state_.truck.body.speed() > 3;
    play_jingle(controls, is_under_way || (state_.truck.plays_jingle && pilot_.may_stop()));
    if (state_.truck.is_stuck) {
        tap(controls, hand(), Button::special);
    } else if (to_bay && *to_bay < 3) {
        begin(Task::restocking);
    } else if (to_pitch && *to_pitch < (may_slide ? sliding_metres(state_) + misjudged_ : 1.5f)) {
        last_pitch_ = state_.city.origin();
        begin(may_slide ? Task::sliding : Task::selling);
    } else if (!to_pitch && !to_bay &&
               (is_hailed() ||
                (has_stopped(state_) && std::ranges::any_of(state_.customers, is_asking_truck)))) {
        begin(Task::selling);
    } else if (!to_pitch && !to_bay && knack_.uses_gadgets) {
        use_gadgets(controls);
    }
}

void Driver::use_gadgets(Controls& controls) const {
    const Customer* target = find_customer(state_, hand().target);
    if (may_boost(state_) && pilot_.is_road_open()) {
        tap(controls, hand(), Button::special);
    } else if (target != nullptr && hand().busy_ticks == 0 && !is_stock_low(state_) &&
               (!target->haunt || target->is_afloat())) {
        tap(controls, hand(), Button::use);
    }
}

bool Driver::sell(Controls& controls, SeatSet people) {
    const bool is_busy = std::ranges::any_of(state_.customers, is_calling_at_truck);

    if (has_lasted(2.5f) &&
        (!is_busy || !state_.progress.has_stock() || has_lasted(people.any() ? 150 : 90))) {
        if (hand().is_at_counter && !hand().cone.treat.scoops.empty()) {
            tap(controls, hand(), Button::attack);
        } else {
            begin(Task::driving);
        }
        return false;
    }
    if (hand().is_at_counter) {
        return true;
    }
    lean(controls, pilot_.stick(0));
    if (!has_stopped(state_)) {
        began_at_ = state_.tick;
    } else if (knack_.uses_gadgets && may_shout(state_) && state_.truck.stop.grade > 0) {
        controls.buttons.add(Button::attack);
        began_at_ = state_.tick;
    } else if (!state_.truck.plays_jingle) {
        play_jingle(controls, true);
    } else if (is_busy && !(people.any() && may_restock(state_, seat_))) {
        tap(controls, hand(), Button::use);
    }
    return false;
}

/// The money is the people's, if there are any, so it waits a while for them to spend it.
void Driver::restock(Controls& controls, SeatSet people) {
    lean(controls, pilot_.stick(0));
    play_jingle(controls, false);
    if (people.none() && may_restock(state_, seat_) && has_lasted(1)) {
        tap(controls, hand(), Button::use);
    }
    if ((has_stopped(state_) && restock_scoops(state_) == 0) || has_lasted(people.any() ? 10 : 4)) {
        next_restock_at_ = state_.tick + to_ticks(20);
        begin(Task::driving);
    }
}

/// A person has left the seat while out of the cab.
void Driver::walk_back(Controls& controls) const {
    const vec2 here = driver_pose(state_).position;
    if (may_step_in(state_)) {
        tap(controls, hand(), Button::special);
    } else if (state_.tick % to_ticks(12) < to_ticks(2)) {
        // In case it is hemmed in, now and then it strikes out some other way.
        lean(controls, stick_toward(state_, direction(benday::all_headings.at(state_.tick /
                                                                              to_ticks(12) % 4))));
    } else {
        lean(controls, stick_toward(state_, next_waypoint(state_, here, cab_door(state_)) - here));
    }
}

} // namespace oddjobs::sundae_drive
