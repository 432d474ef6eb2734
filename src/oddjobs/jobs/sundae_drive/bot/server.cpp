#include "oddjobs/jobs/sundae_drive/bot/server.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddjobs::sundae_drive {

using benday::Button;
using benday::to_ticks;

Server::Server(const State& state, int seat, const Knack& knack)
    : state_(state), seat_(seat), knack_(knack),
      random_(state.city.roads().random({seat, 0}, "server")) {}

void Server::work(benday::Controls& controls, benday::SeatSet people) {
    constexpr float under_nozzle = 0.2f;
    const Hand& hand = state_.hands[seat_];
    if (defers_to(people) && hand.cone.treat.scoops.empty()) {
        controls.buttons.add(Button::dash);
        return;
    }
    const Customer* customer = find_customer(state_, hand.target);
    if (customer == nullptr && people.none()) {
        customer = passing_trade();
    }
    if (customer == nullptr) {
        return;
    }
    if (customer->id != target_) {
        take_order(*customer);
    }
    const bool has_forgotten = knack_.slip_percent > 0 && is_order_unspoken(state_, *customer);
    if (state_.tick < ready_at_ || has_forgotten) {
        return;
    }
    // A scoop on the floor is a lesson.
    is_rash_ =
        is_rash_ && std::ssize(hand.cone.treat.scoops) >=
                        std::exchange(scoops_, static_cast<int>(hand.cone.treat.scoops.size()));
    Treat order = is_asking_truck(*customer) ? customer->order : Treat{{customer->favourite()}};
    if (misread_ != nobody) {
        order.scoops.front() = misread_;
    }
    const std::optional<Treat> rest = hand.cone.treat.rest_of(order);
    if (!rest) {
        tap(controls, hand, Button::attack);
        return;
    }
    const auto place = static_cast<float>(next_dispenser(dispensers_of(state_), *rest));
    if (rest->parts() == 0) {
        slide_to(controls, place + 1);
        misread_ = hand.cone.place > place - 0.1f ? nobody : misread_;
    } else if (std::abs(place - hand.cone.place) > under_nozzle) {
        slide_to(controls, place);
    } else if (!hand.held.has(Button::use) && hand.busy_ticks == 0) {
        controls.buttons.add(Button::use);
        ready_at_ = state_.tick + knack_.press_ticks;
    }
}

/// While a person is building a cone, or may be about to, it keeps the queue amused instead.
bool Server::defers_to(benday::SeatSet people) {
    constexpr int patience = to_ticks(7);
    const bool has_queue = std::ranges::any_of(state_.customers, is_asking_truck);
    bool could_serve = false;
    for (int seat = 0; seat < std::ssize(state_.hands); ++seat) {
        const Hand& hand = state_.hands[seat];
        if (people[seat] && !hand.is_on_roof() && !hand.is_juggling && !is_on_foot(state_, seat)) {
            could_serve = true;
            if (!has_queue || (hand.is_at_counter && std::abs(hand.cone.speed) > 1)) {
                patient_until_ = state_.tick + patience;
            }
        }
    }
    return could_serve && state_.tick < patient_until_ &&
           std::ranges::any_of(state_.customers, is_calling_at_truck);
}

/// Someone to toss a scoop to. A crowd pays more at the hatch, and so do the last scoops.
const Customer* Server::passing_trade() const {
    const Customer* passer = passer_by(state_, passer_by_notice);
    const bool is_worth_it = passer != nullptr && (!passer->haunt || passer->is_afloat()) &&
                             !is_stock_low(state_) &&
                             state_.progress.flavours.at(passer->favourite()).stock > 0;
    return is_worth_it ? passer : nullptr;
}

void Server::take_order(const Customer& customer) {
    target_ = customer.id;
    scoops_ = 0;
    ready_at_ = state_.tick + knack_.reaction_ticks;
    is_rash_ = random_.percent(knack_.rash_percent);
    const int neighbour = flavour_beside(state_.progress, customer.favourite(), 1);
    const bool slips = random_.percent(knack_.slip_percent) &&
                       state_.progress.flavours.at(neighbour).stock > most_scoops;
    misread_ = slips ? neighbour : nobody;
}

/// It goes as fast as the scoops will bear, unless it is being rash.
void Server::slide_to(benday::Controls& controls, float place) const {
    constexpr float eagerness = 2.2f;
    constexpr float safe_lean = 0.85f;
    const Build& cone = state_.hands[seat_].cone;
    float pace = 1;
    if (!is_rash_ && !cone.treat.scoops.empty()) {
        const float full_lean = state_.tuning.counter.leans.at(cone.treat.scoops.size() - 1);
        pace =
            std::clamp((safe_lean - std::abs(cone.crook)) / std::max(full_lean, 0.1f), 0.3f, 1.0f);
    }
    if (is_rash_ || !is_gull_in_the_way(place)) {
        const float wanted = (place - cone.place) * eagerness;
        lean(controls, {std::copysign(std::clamp(std::abs(wanted), 0.3f, pace), wanted), 0});
    }
}

bool Server::is_gull_in_the_way(float place) const {
    const Build& cone = state_.hands[seat_].cone;
    if (!state_.gull || state_.gull->is_fed || cone.treat.scoops.empty()) {
        return false;
    }
    const float ahead = (state_.gull->place - cone.place) * (place < cone.place ? -1.0f : 1.0f);
    return ahead > 0.5f && ahead < 1.2f && state_.gull->ticks > Gull::dive_ticks / 2;
}

} // namespace oddjobs::sundae_drive
