#include "benday/core/clock.hpp"
#include "benday/play/extra.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

#include <utility>

namespace oddjobs::bag_drop {
namespace {

/// By each side.
struct Sent {
    std::array<int, 2> gifts{};
    std::array<int, 2> runs{}; ///< Those of its present streak, which have had their gifts.

    BENDAY_FIELDS(gifts, runs);
};

/// Two carousels with the same bags. A run of good sorting sends trouble to the other side.
/// Against the clock there are no lives, so that newcomers get their whole minute.
class Versus : public benday::StatefulVariant<State, Sent> {
public:
    void start(State& state, const benday::Options& options) override {
        const Tuning::Versus& tuning = state.rush->tuning().versus;
        seconds_ = benday::lasts_extra().in(options);
        state.rush->set_terms({.goal = tuning.goal,
                               .lives = seconds_ ? Terms::endless_lives : tuning.lives,
                               .first_gap_ticks = tuning.gap_ticks,
                               .last_gap_ticks = tuning.gap_ticks * 2 / 3});
        if (benday::Teams::of(options).rivals.any()) {
            state.rush->draw_lots_for_places(options.seed);
        }
    }

    void after_tick(State& state) override {
        Rush& rush = *state.rush;
        for (int side = 0; side < std::ssize(rush.sides()); ++side) {
            const int runs = rush.sides()[side].streak / rush.tuning().versus.run;
            if (runs > std::exchange(own().runs.at(side), runs)) {
                send_gift(rush, side, state.events);
            }
        }
        // Sides that are level play on.
        const std::optional<int> leader = leading_side(rush);
        const bool is_time_up = seconds_ && state.tick >= *seconds_ * benday::ticks_per_second;
        if (leader && (is_time_up || rush.lives(1 - *leader) == 0 ||
                       rush.sides().at(*leader).delivered >= rush.terms().goal)) {
            state.outcome = leader == 0 ? benday::Outcome::won : benday::Outcome::lost;
        }
    }

private:
    void send_gift(Rush& rush, int side, Events& events) {
        const int gift = own().gifts.at(side)++ % static_cast<int>(gift_names.size());
        events.push_back(
            {.what = Happening::trouble_sent, .at = rush.board().feeders()[side], .amount = gift});
        switch (static_cast<Gift>(gift)) {
        case Gift::odd_bags:
            rush.send_odd_bags(1 - side);
            break;
        case Gift::breakdown:
            rush.break_belt(1 - side, events);
            break;
        case Gift::gate_change:
            rush.change_gates(1 - side, events);
            break;
        }
    }

    std::optional<int> seconds_;
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_versus() {
    return std::make_unique<Versus>();
}

std::optional<int> leading_side(const Rush& rush) {
    const auto standing = [&](int side) {
        return std::tuple(rush.lives(side) > 0, rush.sides().at(side).delivered,
                          rush.sides().at(side).score);
    };
    if (standing(0) == standing(1)) {
        return std::nullopt;
    }
    return standing(0) > standing(1) ? 0 : 1;
}

} // namespace oddjobs::bag_drop
