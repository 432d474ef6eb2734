#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

namespace oddjobs::bag_drop {
namespace {

/// Rush with no end. Each wave brings the next day's trouble, and bags come faster.
class Overtime : public benday::Variant<State> {
public:
    void start(State& state, const benday::Options& /*options*/) override {
        begin_wave(*state.rush, 1, state.rush->tuning().overtime.first_gap_ticks);
    }

    void after_tick(State& state) override {
        constexpr int shortest_gap = 24;
        Rush& rush = *state.rush;
        const Tuning::Overtime& tuning = rush.tuning().overtime;
        const int wave = rush.terms().wave + 1;
        if (state.delivered() >= rush.terms().wave * tuning.wave) {
            const int gap = rush.terms().first_gap_ticks * (100 - tuning.quickening) / 100;
            begin_wave(rush, wave, std::max(gap, shortest_gap));
            state.events.push_back({.what = Happening::wave_began, .amount = wave});
        }
    }

private:
    static void begin_wave(Rush& rush, int wave, int gap_ticks) {
        rush.set_terms({.lives = rush.tuning().overtime.lives,
                        .first_gap_ticks = gap_ticks,
                        .last_gap_ticks = gap_ticks,
                        .hazards = rush.tuning().hazards_on(wave),
                        .wave = wave});
    }
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_overtime() {
    return std::make_unique<Overtime>();
}

} // namespace oddjobs::bag_drop
