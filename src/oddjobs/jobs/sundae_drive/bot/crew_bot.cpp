#include "oddjobs/jobs/sundae_drive/bot/crew_bot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/bot/driver_bot.hpp"
#include "oddjobs/jobs/sundae_drive/bot/scooper.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/serving.hpp"

#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::SeatSet;
using benday::to_ticks;

class HatchBot : public benday::Bot {
public:
    HatchBot(const State& state, const Knack& knack)
        : state_(state), scooper_(state, hatch_seat, knack) {}

    /// A person in the cab has the first go at each customer, and longer while picking a flavour.
    benday::Input decide(SeatSet people) override {
        const int flavour = state_.hands[driver_seat].flavour;
        if (std::exchange(drivers_flavour_, flavour) != flavour) {
            picking_until_ = state_.tick + to_ticks(3);
        }
        const bool is_shared = people[driver_seat] && !state_.walker;
        const int wait_ticks = to_ticks(state_.tick < picking_until_ ? 9 : 4);
        benday::Input input;
        scooper_.work(input.controls, is_shared ? wait_ticks : 0);
        return input;
    }

private:
    const State& state_;
    Scooper scooper_;
    int drivers_flavour_ = 0;
    int picking_until_ = 0;
};

class RoofBot : public benday::Bot {
public:
    RoofBot(const State& state, int seat, const Knack& knack)
        : state_(state), seat_(seat), rest_ticks_(knack.throw_rest_ticks),
          scooper_(state, seat, knack), rests_until_(state.tick + rest_ticks_ * (seat - 1) / 2) {}

    benday::Input decide(SeatSet people) override {
        benday::Input input;
        if (state_.hands[seat_].busy_ticks > 0) {
            rests_until_ = state_.tick + (people.any() ? 2 * rest_ticks_ : rest_ticks_);
        }
        if (state_.tick < rests_until_) {
            return input;
        }
        const Customer* target = find_customer(state_, state_.hands[seat_].target);
        if (target != nullptr && is_fair_game(*target, people)) {
            scooper_.work(input.controls);
            return input;
        }
        for (const Customer& customer : state_.customers) {
            if (is_fair_game(customer, people)) {
                const vec2 offset = customer.position - state_.truck.body.position;
                lean(input.controls, stick_toward(state_, offset));
            }
        }
        return input;
    }

private:
    /// It leaves the last scoops, and whoever is coming to the hatch or has a person's eye.
    bool is_fair_game(const Customer& customer, SeatSet people) const {
        for (int seat = 0; seat < std::ssize(state_.hands); ++seat) {
            if (people[seat] && state_.hands[seat].target == customer.id) {
                return false;
            }
        }
        const int kept = freezer_room(state_.progress, state_.tuning) / (people.any() ? 2 : 4);
        return is_in_throwing_range(state_, customer) && customer.doing == Doing::strolling &&
               !customer.is_guest && state_.progress.flavours[customer.favourite].stock > kept;
    }

    const State& state_;
    int seat_;
    int rest_ticks_;
    Scooper scooper_;
    int rests_until_;
};

} // namespace

std::unique_ptr<benday::Bot> make_crew_bot(const State& state, int seat, benday::Skill skill) {
    if (seat == driver_seat) {
        return make_driver_bot(state, skill);
    }
    if (seat == hatch_seat) {
        return std::make_unique<HatchBot>(state, knack_for(skill));
    }
    return std::make_unique<RoofBot>(state, seat, knack_for(skill));
}

} // namespace oddjobs::sundae_drive
