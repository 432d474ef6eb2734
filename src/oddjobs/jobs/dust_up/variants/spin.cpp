#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

namespace oddjobs::dust_up {
namespace {

/// The house spins, so that one way round is three times as quick as the other. Each spell
/// goes the other way.
class Spin : public SpellTwist {
public:
    using SpellTwist::SpellTwist;

private:
    void prepare(State& state) override {
        state.conditions.direction = -state.conditions.direction;
    }

    void switch_to(State& state, bool is_on) override {
        state.conditions.drift = is_on ? state.conditions.direction * state.tuning.speed / 2 : 0;
    }
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_spin() {
    return std::make_unique<Spin>(Twist::spin);
}

} // namespace oddjobs::dust_up
