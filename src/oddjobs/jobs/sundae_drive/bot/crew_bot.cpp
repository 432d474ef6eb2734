#include "oddjobs/jobs/sundae_drive/bot/crew_bot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/bot/driver.hpp"
#include "oddjobs/jobs/sundae_drive/bot/server.hpp"
#include "oddjobs/jobs/sundae_drive/bot/thrower.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::SeatSet;

/// The cheapest ware, once it would leave enough to fill the freezer.
std::optional<std::string_view> next_purchase(const State& state) {
    std::vector<std::string_view> wares(flavour_names.begin(), flavour_names.end());
    wares.insert(wares.end(), gadget_names.begin(), gadget_names.end());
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

class CrewBot : public benday::Bot {
public:
    CrewBot(const State& state, int seat, const Knack& knack)
        : state_(state), seat_(seat), own_knack_(knack), knack_(knack),
          driver_(state, seat, knack_), server_(state, seat, knack_),
          thrower_(state, seat, knack_) {}

    benday::Input decide(SeatSet people) override {
        const Hand& hand = state_.hands[seat_];
        knack_ = people.any() ? in_company(own_knack_) : own_knack_;
        benday::Input input;
        if (state_.ticks_closed) {
            close_up(input, people);
        } else if (hand.is_on_roof()) {
            thrower_.work(input.controls, people);
        } else if (is_minding_tower(state_, seat_)) {
            lean(input.controls, {-state_.truck.tower_sway, 0});
        } else if (hand.post == Post::hatch || driver_.work(input.controls, people)) {
            server_.work(input.controls, people);
        }
        return input;
    }

private:
    /// With no people aboard, the first seat shops while the receipt prints, and then all move on.
    void close_up(benday::Input& input, SeatSet people) const {
        if (people.none() && state_.ticks_closed > printing_ticks + benday::to_ticks(1.5f)) {
            tap(input.controls, state_.hands[seat_], benday::Button::use);
        } else if (const auto ware = next_purchase(state_); ware && people.none() && seat_ == 0) {
            input.commands.push_back({"buy", std::string(*ware)});
        }
    }

    const State& state_;
    int seat_;
    Knack own_knack_;
    Knack knack_; ///< As it plays just now. The three below refer to it.
    Driver driver_;
    Server server_;
    Thrower thrower_;
};

} // namespace

std::unique_ptr<benday::Bot> make_crew_bot(const State& state, int seat, const Knack& knack) {
    return std::make_unique<CrewBot>(state, seat, knack);
}

} // namespace oddjobs::sundae_drive
