#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

namespace oddjobs::dust_up {
namespace {

/// He glides through a part of the house, and what is in his sight counts three times over.
class Inspector : public SpellTwist {
public:
    using SpellTwist::SpellTwist;

private:
    /// He comes in at either start by turns, and now and then goes the other way.
    void prepare(State& state) override {
        const int visit = state.times(Happening::twist_warned);
        state.conditions.at = next_start(state);
        state.conditions.direction = visit / 2 % 2 == 0 ? 1 : -1;
    }

    void switch_to(State& state, bool is_on) override {
        state.conditions.is_inspected = is_on;
    }

    void run(State& state) override {
        constexpr int pace = 16; ///< Millimetres a tick.
        Conditions& conditions = state.conditions;
        conditions.at.x = state.house.ring.wrap(conditions.at.x + conditions.direction * pace);
    }
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_inspector() {
    return std::make_unique<Inspector>(Twist::inspector);
}

} // namespace oddjobs::dust_up
