#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

namespace oddjobs::bag_drop {
namespace {

struct Sent {
    std::array<int, 2> gifts{}; ///< By each side.

    BENDAY_FIELDS(gifts);
};

/// Two carousels with the same bags. A run of good sorting sends trouble to the other side.
class Versus : public benday::StatefulVariant<State, Sent> {
public:
    void start(State& state, const benday::Options& /*options*/) override {
        const Tuning::Versus& tuning = state.rush->tuning().versus;
        state.rush->set_terms({.goal = tuning.goal,
                               .lives = tuning.lives,
                               .first_gap_ticks = tuning.gap_ticks,
                               .last_gap_ticks = tuning.gap_ticks * 2 / 3});
    }

    void after_tick(State& state) override {
        Rush& rush = *state.rush;
        for (const Event& event : std::vector(state.events.begin(), state.events.end())) {
            const int side = side_at(rush.board(), event.at);
            const int streak = rush.sides().at(side).streak;
            if (event.what == Happening::scored && streak > 0 &&
                streak % rush.tuning().versus.run == 0) {
                send_gift(rush, side, event.at, state.events);
            }
        }
        // Sides that are level play on.
        const std::optional<int> leader = leading_side(rush);
        if (leader && (rush.lives(1 - *leader) == 0 ||
                       rush.sides().at(*leader).delivered >= rush.terms().goal)) {
            state.outcome = leader == 0 ? benday::Outcome::won : benday::Outcome::lost;
        }
    }

private:
    void send_gift(Rush& rush, int side, vec2 from, Events& events) {
        const int gift = own().gifts.at(side)++ % static_cast<int>(gift_names.size());
        events.push_back({.what = Happening::trouble_sent, .at = from, .amount = gift});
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
