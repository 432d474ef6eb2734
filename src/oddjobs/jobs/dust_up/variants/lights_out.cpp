#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

namespace oddjobs::dust_up {
namespace {

/// Each alien sees only what is near it, the map goes blank, and a knock lasts longer.
class LightsOut : public SpellTwist {
public:
    using SpellTwist::SpellTwist;

private:
    void switch_to(State& state, bool is_on) override {
        state.conditions.is_dark = is_on;
    }
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_lights_out() {
    return std::make_unique<LightsOut>(Twist::lights_out);
}

} // namespace oddjobs::dust_up
