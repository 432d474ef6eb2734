#include "oddjobs/jobs/sundae_drive/variants/variants.hpp"

#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/rules/race.hpp"

namespace oddjobs::sundae_drive {
namespace {

/// The mode `race`.
class Race : public benday::Variant<State> {
public:
    void start(State& state, const benday::Options& options) override {
        state = race_start(state.tuning, options);
    }

    void after_tick(State& state) override {
        judge_race(state);
    }
};

/// The mode `scoop-off`.
class ScoopOff : public benday::Variant<State> {
public:
    void start(State& state, const benday::Options& options) override {
        state = parade_start(state.tuning, options);
    }
};

std::unique_ptr<benday::Variant<State>> make_scoop_off() {
    return std::make_unique<ScoopOff>();
}

std::unique_ptr<benday::Variant<State>> make_race() {
    return std::make_unique<Race>();
}

} // namespace

benday::VariantList<State> variants() {
    return {{benday::VariantKind::mode, race_mode, make_race},
            {benday::VariantKind::mode, scoop_off_mode, make_scoop_off}};
}

} // namespace oddjobs::sundae_drive
