#include "oddjobs/jobs/sundae_drive/bot/scooper.hpp"

#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/serving.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

using benday::Button;

Scooper::Scooper(const State& state, int seat, const Knack& knack)
    : state_(state), seat_(seat), knack_(knack),
      random_(state.city.roads().random({seat, 0}, "scooper")) {}

void Scooper::work(benday::Controls& controls, int wait_ticks) {
    const Hand& hand = state_.hands[seat_];
    if (hand.target != target_) {
        target_ = hand.target;
        seen_at_ = state_.tick;
        slips_ = random_.percent(knack_.slip_percent);
    }
    const Customer* customer = find_customer(state_, target_);
    if (customer == nullptr || state_.tick < next_press_at_ ||
        state_.tick < seen_at_ + knack_.reaction_ticks) {
        return;
    }
    const int flavour = flavour_for(*customer);
    if (hand.flavour != flavour && !slips_) {
        tap(controls, hand, way_to(flavour));
        next_press_at_ = state_.tick + knack_.press_ticks;
    } else if (hand.busy_ticks == 0 && state_.tick >= seen_at_ + wait_ticks &&
               (slips_ || state_.progress.flavours[flavour].stock > 0)) {
        tap(controls, hand, Button::use);
        next_press_at_ = state_.tick + knack_.reaction_ticks;
        slips_ = false;
    }
}

/// Their favourite, or else what there is most of.
int Scooper::flavour_for(const Customer& customer) const {
    const auto& flavours = state_.progress.flavours;
    if (flavours[customer.favourite].stock > 0) {
        return customer.favourite;
    }
    return static_cast<int>(std::ranges::max_element(flavours, {}, &Flavour::stock) -
                            flavours.begin());
}

Button Scooper::way_to(int flavour) const {
    int right = state_.hands[seat_].flavour;
    int left = right;
    for (int steps = 0; steps < flavour_count && right != flavour && left != flavour; ++steps) {
        right = flavour_beside(state_.progress, right, 1);
        left = flavour_beside(state_.progress, left, -1);
    }
    return right == flavour ? Button::next : Button::prev;
}

} // namespace oddjobs::sundae_drive
