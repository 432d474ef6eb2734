#include "oddjobs/jobs/sundae_drive/bot/driver_bot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/bot/pilot.hpp"
#include "oddjobs/jobs/sundae_drive/bot/scooper.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::Controls;
using benday::SeatSet;
using benday::to_ticks;
using benday::within;

/// The cheapest ware, once it would leave enough to fill the freezer.
std::optional<std::string_view> next_purchase(const State& state) {
    std::vector<std::string_view> wares(flavour_names.begin(), flavour_names.end());
    wares.insert(wares.end(), {"freezer", "jingle"});
    const auto price = [&](std::string_view ware) {
        return price_of(state.progress, state.tuning, ware).value_or(largest_count);
    };
    const std::string_view cheapest = std::ranges::min(wares, {}, price);
    if (price(cheapest) + restock_cost(state) > state.progress.money) {
        return std::nullopt;
    }
    return cheapest;
}

class DriverBot : public benday::Bot {
public:
    DriverBot(const State& state, const Knack& knack)
        : state_(state), pilot_(state, knack), scooper_(state, driver_seat, knack),
          left_at_metres_(state.progress.metres) {}

    benday::Input decide(SeatSet people) override {
        benday::Input input;
        pilot_.keep_track();
        if (state_.walker && task_ != Task::walking) {
            begin(Task::walking);
        }
        switch (task_) {
        case Task::driving:
            drive(input.controls);
            break;
        case Task::selling:
            sell(input.controls, people);
            break;
        case Task::restocking:
            restock(input.controls, people);
            break;
        case Task::walking:
            walk(input.controls);
            break;
        }
        if (people.none() && state_.tick % benday::ticks_per_second == 0) {
            if (const std::optional<std::string_view> ware = next_purchase(state_)) {
                input.commands.push_back({"buy", std::string(*ware)});
            }
        }
        return input;
    }

private:
    enum class Task { driving, selling, restocking, walking };

    void begin(Task task) {
        task_ = task;
        began_at_ = state_.tick;
    }

    bool has_lasted(float seconds) const {
        return state_.tick - began_at_ > to_ticks(seconds);
    }

    const Hand& hand() const {
        return state_.hands[driver_seat];
    }

    void play_jingle(Controls& controls, bool plays) const {
        if (state_.truck.plays_jingle != plays) {
            tap(controls, hand(), Button::attack);
        }
    }

    /// Metres to a depot's bay along this street, if the freezer is worth a stop.
    std::optional<float> metres_to_bay() const {
        constexpr float foresight = 25;
        const std::optional<Footprint>& bay = state_.city.middle().depot_bay;
        if (!bay || state_.tick < next_restock_at_ ||
            restock_scoops(state_) < freezer_room(state_.progress, state_.tuning) / 2) {
            return std::nullopt;
        }
        const vec2 local = state_.truck.body.footprint().to_local(bay->centre);
        const bool is_ahead = local.x > -bay->half_size.x && local.x < foresight;
        return is_ahead && std::abs(local.y) < street_edge ? std::optional(local.x) : std::nullopt;
    }

    bool is_worth_a_stop() const {
        constexpr int between_stops = 80;
        constexpr float level_with = 9;
        int waving = 0;
        bool is_level = false;
        for (const Customer& customer : state_.customers) {
            if (!customer.is_hailing) {
                continue;
            }
            const float ahead = state_.truck.body.footprint().to_local(customer.position).x;
            if (customer.is_guest && ahead < level_with) {
                return true;
            }
            ++waving;
            is_level = is_level || ahead < 0;
        }
        const int driven = state_.progress.metres - left_at_metres_;
        return is_level && driven > between_stops && waving >= (driven > 2 * between_stops ? 1 : 2);
    }

    void drive(Controls& controls) {
        const std::optional<float> to_bay = metres_to_bay();
        const float limit = to_bay ? stopping_speed(*to_bay) + 1 : state_.tuning.truck.top_speed;
        lean(controls, pilot_.stick(limit));

        // In a jam the jingle would only draw people into the road.
        const bool is_under_way = state_.truck.body.speed() > 3;
        play_jingle(controls, is_under_way || (state_.truck.plays_jingle && pilot_.may_stop()));
        if (state_.truck.is_stuck) {
            tap(controls, hand(), Button::special);
        } else if (to_bay && *to_bay < 3) {
            begin(Task::restocking);
        } else if (pilot_.may_stop() && (is_worth_a_stop() || hand().target != nobody)) {
            begin(Task::selling);
        }
    }

    void sell(Controls& controls, SeatSet people) {
        constexpr int stops_a_walk = 6;
        lean(controls, pilot_.stick(0));
        play_jingle(controls, !has_lasted(8));
        const int hatch_wait = people[hatch_seat] ? to_ticks(6) : to_ticks(3);
        scooper_.work(controls, std::ssize(state_.hands) > hatch_seat ? hatch_wait : 0);

        const bool is_busy = std::ranges::any_of(state_.customers, is_calling_at_truck);
        if (!has_lasted(2) || (is_busy && !has_lasted(45))) {
            return;
        }
        left_at_metres_ = state_.progress.metres;
        if (++stops_ >= stops_a_walk && people.none() && nearest_prospect() != nullptr) {
            stops_ = 0;
            tap(controls, hand(), Button::special);
        }
        begin(Task::driving);
    }

    /// The money is the people's, if there are any, so it waits a while for them to spend it.
    void restock(Controls& controls, SeatSet people) {
        lean(controls, pilot_.stick(0));
        play_jingle(controls, false);
        scooper_.work(controls);
        if (people.none() && is_at_depot(state_) && hand().target == nobody && has_lasted(1.5f)) {
            tap(controls, hand(), Button::use);
        }
        if (restock_scoops(state_) == 0 || has_lasted(people.any() ? 12 : 6)) {
            next_restock_at_ = state_.tick + to_ticks(20);
            begin(Task::driving);
        }
    }

    /// Someone a short walk from the truck who would like what there is.
    const Customer* nearest_prospect() const {
        const Customer* nearest = nullptr;
        float least = 40;
        for (const Customer& customer : state_.customers) {
            const float gap = glm::distance(customer.position, state_.truck.body.position);
            if (customer.wants && state_.progress.flavours[customer.favourite].stock > 0 &&
                gap < least) {
                nearest = &customer;
                least = gap;
            }
        }
        return nearest;
    }

    void walk(Controls& controls) {
        if (!state_.walker) {
            begin(Task::driving);
            return;
        }
        const vec2 here = state_.walker->position;
        const Customer* prospect = has_lasted(12) ? nullptr : nearest_prospect();
        const vec2 goal = prospect != nullptr ? prospect->position : cab_door(state_);
        play_jingle(controls, false);
        scooper_.work(controls);
        if (prospect == nullptr && may_step_in(state_)) {
            tap(controls, hand(), Button::special);
        } else if (!within(here, goal, 1.5f)) {
            lean(controls, stick_toward(state_, next_waypoint(state_, here, goal) - here));
        }
    }

    const State& state_;
    Pilot pilot_;
    Scooper scooper_;
    Task task_ = Task::driving;
    int began_at_ = 0;
    int left_at_metres_;
    int next_restock_at_ = 0;
    int stops_ = 0; ///< Since the last walk.
};

} // namespace

std::unique_ptr<benday::Bot> make_driver_bot(const State& state, benday::Skill skill) {
    return std::make_unique<DriverBot>(state, knack_for(skill));
}

} // namespace oddjobs::sundae_drive
