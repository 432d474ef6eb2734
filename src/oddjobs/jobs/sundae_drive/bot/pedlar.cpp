#include "oddjobs/jobs/sundae_drive/bot/pedlar.hpp"

#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

namespace oddjobs::sundae_drive {
namespace {

class Pedlar : public benday::Bot {
public:
    Pedlar(const State& state, int seat, const Knack& knack)
        : state_(state), seat_(seat), knack_(knack),
          random_(state.city.roads().random({seat, 0}, "pedlar")) {
        plan_flick();
    }

    benday::Input decide(benday::SeatSet /*people*/) override {
        benday::Input input;
        if (should_duck()) {
            input.controls.buttons.add(benday::Button::dash);
        } else if (state_.tick >= flicks_at_) {
            plan_flick();
            tap(input.controls, hand(), benday::Button::attack);
        } else if (const Customer* customer = find_customer(state_, hand().target)) {
            sell_to(*customer, input.controls);
        }
        return input;
    }

private:
    const Hand& hand() const {
        return state_.hands[seat_];
    }

    int about(int ticks) {
        return random_.between(ticks * 2 / 3, ticks * 4 / 3);
    }

    void plan_flick() {
        flicks_at_ = state_.tick + random_.between(benday::to_ticks(5), benday::to_ticks(16));
    }

    /// It has its eye on the pavement, so it may well be too late.
    bool should_duck() {
        if (flicker_at(state_, seat_) == nobody) {
            ducks_at_.reset();
        } else if (!ducks_at_) {
            const int soonest = knack_.reaction_ticks / 2;
            ducks_at_ = state_.tick + random_.between(soonest, soonest + benday::to_ticks(1.6f));
        }
        return ducks_at_ && state_.tick >= *ducks_at_;
    }

    void sell_to(const Customer& customer, benday::Controls& controls) {
        if (std::exchange(customer_, customer.id) != customer.id) {
            ready_at_ = state_.tick + about(knack_.reaction_ticks);
            misreads_ = random_.percent(knack_.slip_percent);
        }
        if (state_.tick < ready_at_) {
            return;
        }
        ready_at_ = state_.tick + about(knack_.press_ticks);
        if (hand().flavour == customer.favourite() || misreads_) {
            tap(controls, hand(), benday::Button::use);
        } else {
            const bool is_next =
                flavour_beside(state_.progress, hand().flavour, 1) == customer.favourite();
            tap(controls, hand(), is_next ? benday::Button::next : benday::Button::prev);
        }
    }

    const State& state_;
    int seat_;
    Knack knack_;
    benday::Random random_;
    int customer_ = nobody;
    bool misreads_ = false;
    int ready_at_ = 0;
    int flicks_at_ = 0;
    std::optional<int> ducks_at_;
};

} // namespace

std::unique_ptr<benday::Bot> make_pedlar(const State& state, int seat, const Knack& knack) {
    return std::make_unique<Pedlar>(state, seat, knack);
}

} // namespace oddjobs::sundae_drive
