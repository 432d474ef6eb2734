#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

#include "benday/core/clock.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int spell_warning_ticks = benday::to_ticks(2.5f);

} // namespace

void SpellTwist::start(State& state, const benday::Options& /*options*/) {
    state.conditions.twist = twist_;
    state.conditions.ticks_left = state.terms.leeway(state.tuning.calm_ticks);
}

ivec2 SpellTwist::next_start(const State& state) {
    return state.house.starts.at(state.times(Happening::twist_warned) % state.house.starts.size());
}

void SpellTwist::after_tick(State& state) {
    using Phase = Conditions::Phase;
    Conditions& conditions = state.conditions;
    if (conditions.phase == Phase::spell) {
        run(state);
    }
    if (!runs_out(conditions.ticks_left)) {
        return;
    }
    const auto enter = [&](Phase phase, int ticks, Happening what) {
        conditions.phase = phase;
        conditions.ticks_left = ticks;
        state.report({what, conditions.at});
    };
    if (conditions.phase == Phase::calm) {
        prepare(state);
        enter(Phase::warning, spell_warning_ticks, Happening::twist_warned);
    } else if (conditions.phase == Phase::warning) {
        switch_to(state, true);
        enter(Phase::spell, state.tuning.spell_ticks, Happening::twist_began);
    } else {
        switch_to(state, false);
        enter(Phase::calm, state.terms.leeway(state.tuning.calm_ticks), Happening::twist_ended);
    }
}

} // namespace oddjobs::dust_up
