#include "oddjobs/jobs/sundae_drive/bot/thrower.hpp"

#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

#include <utility>

namespace oddjobs::sundae_drive {

using benday::Button;
using benday::SeatSet;

Thrower::Thrower(const State& state, int seat, const Knack& knack)
    : state_(state), seat_(seat), knack_(knack),
      rests_until_(state.tick + knack.throw_rest_ticks * (seat - 1) / 2) {}

void Thrower::work(benday::Controls& controls, SeatSet people) {
    const Hand& hand = state_.hands[seat_];
    if (hand.busy_ticks > 0) {
        rests_until_ = state_.tick + knack_.throw_rest_ticks;
    }
    if (state_.tick < rests_until_) {
        return;
    }
    if (is_fair_game(hand.target, people)) {
        throw_at(controls, hand.target);
        return;
    }
    const auto aim_at = [&](int target, vec2 place) {
        if (is_fair_game(target, people)) {
            lean(controls, stick_toward(state_, place - state_.truck.body.position));
        }
    };
    for (const Customer& customer : state_.customers) {
        if (is_in_throwing_range(state_, customer)) {
            aim_at(customer.id, customer.position);
        }
    }
    if (state_.rival) {
        aim_at(the_rival, state_.rival->body.position);
    }
}

/// It leaves the last scoops, and whoever is coming to the hatch or has a person's eye.
bool Thrower::is_fair_game(int target, SeatSet people) const {
    for (int seat = 0; seat < std::ssize(state_.hands); ++seat) {
        if (people[seat] && state_.hands[seat].target == target) {
            return false;
        }
    }
    if (target == the_rival) {
        return state_.rival && state_.rival->is_selling && state_.rival->wary_ticks == 0 &&
               benday::within(state_.rival->body.position, state_.truck.body.position,
                              state_.tuning.crew.throw_range);
    }
    const Customer* customer = find_customer(state_, target);
    const int kept = freezer_room(state_.progress, state_.tuning) / (people.any() ? 2 : 4);
    return customer != nullptr && customer->doing == Doing::strolling &&
           (!customer->haunt || customer->is_afloat()) &&
           state_.progress.flavours[customer->favourite()].stock > kept;
}

void Thrower::throw_at(benday::Controls& controls, int target) {
    const Hand& hand = state_.hands[seat_];
    if (std::exchange(target_, target) != target) {
        ready_at_ = state_.tick + knack_.reaction_ticks;
    }
    if (state_.tick < ready_at_) {
        return;
    }
    const Customer* customer = find_customer(state_, target);
    const bool is_loaded = customer != nullptr ? hand.flavour == customer->favourite()
                                               : state_.progress.flavours[hand.flavour].stock > 0;
    const Button turn = customer != nullptr ? way_to(customer->favourite()) : Button::next;
    tap(controls, hand, is_loaded ? Button::use : turn);
    ready_at_ = state_.tick + knack_.press_ticks;
}

Button Thrower::way_to(int flavour) const {
    int right = state_.hands[seat_].flavour;
    int left = right;
    for (int steps = 0; steps < flavour_count && right != flavour && left != flavour; ++steps) {
        right = flavour_beside(state_.progress, right, 1);
        left = flavour_beside(state_.progress, left, -1);
    }
    return right == flavour ? Button::next : Button::prev;
}

} // namespace oddjobs::sundae_drive
