#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

namespace oddjobs::dust_up {
namespace {

/// Everybody swims, blows carry twice as far, and heavy things take no more than small ones.
class GravityOff : public SpellTwist {
public:
    using SpellTwist::SpellTwist;

private:
    void switch_to(State& state, bool is_on) override {
        constexpr int lift_off = 70; ///< Millimetres a tick.
        state.conditions.is_weightless = is_on;
        for (Alien& alien : state.aliens) {
            if (is_on && alien.lift == nothing && alien.act != Act::in_tube) {
                alien.velocity.y = lift_off;
            }
        }
    }
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_gravity_off() {
    return std::make_unique<GravityOff>(Twist::gravity_off);
}

} // namespace oddjobs::dust_up
