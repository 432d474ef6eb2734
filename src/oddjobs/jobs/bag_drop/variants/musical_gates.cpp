#include "benday/core/clock.hpp"
#include "benday/play/extra.hpp"
#include "benday/play/sides.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

namespace oddjobs::bag_drop {
namespace {

/// Each against all on one carousel. The seats move on by a junction until each has had every
/// place, so that none is better off. With gremlins, only mending counts.
class MusicalGates : public benday::Variant<State> {
public:
    explicit MusicalGates(Prize prize) : prize_(prize) {}

    void start(State& state, const benday::Options& options) override {

        const Tuning::Musical& tuning = state.rush->tuning().musical;
        const int ticks =
            benday::lasts_extra().in(options).value_or(tuning.seconds) * benday::ticks_per_second;
        const int gap = prize_ == Prize::repairs ? 2 * tuning.gap_ticks : tuning.gap_ticks;
        state.rush->set_terms({.lives = Terms::endless_lives,
                               .first_gap_ticks = gap,
                               .last_gap_ticks = gap,
                               .hazards = state.rush->tuning().hazards_on(2),
                               .contest = Contest{prize_, ticks, ticks / options.seats}});
        state.rush->draw_lots_for_places(options.seed);
    }

    void after_tick(State& state) override {
        Rush& rush = *state.rush;
        const Contest contest = rush.terms().contest.value_or(Contest{});
        if (state.tick >= contest.ticks) {
            state.outcome = contest_leaders(rush)[0] ? benday::Outcome::won : benday::Outcome::lost;
            return;
        }
        if (prize_ == Prize::bags && state.tick % contest.stint_ticks == 0) {
            rush.move_seats_on(state.events);
        }
        if (prize_ == Prize::repairs && state.tick % rush.tuning().musical.gremlin_ticks == 1) {
            rush.break_belt(0, state.events);
        }
    }

private:
    Prize prize_;
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_musical_gates() {
    return std::make_unique<MusicalGates>(Prize::bags);
}

std::unique_ptr<benday::Variant<State>> make_gremlins() {
    return std::make_unique<MusicalGates>(Prize::repairs);
}

benday::SeatSet contest_leaders(const Rush& rush) {
    return benday::leading_side({.seats = rush.seats()}, rush.credits());
}

} // namespace oddjobs::bag_drop
