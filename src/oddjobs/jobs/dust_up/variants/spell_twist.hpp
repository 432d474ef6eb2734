#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// A twist that comes in spells: a calm, a warning, and then the spell itself, over and over.
class SpellTwist : public benday::Variant<State> {
public:
    explicit SpellTwist(Twist twist) : twist_(twist) {}

    void start(State& state, const benday::Options& options) final;
    void after_tick(State& state) final;

protected:
    /// The one of the two starts whose turn it is, for the spell that is being prepared.
    static ivec2 next_start(const State& state);

    /// Called as the warning starts.
    virtual void prepare(State& /*state*/) {}

    /// Sets the conditions, as a spell starts and as it ends.
    virtual void switch_to(State& state, bool is_on) = 0;

    /// Called in each tick of a spell.
    virtual void run(State& /*state*/) {}

private:
    Twist twist_;
};

std::unique_ptr<benday::Variant<State>> make_gravity_off();
std::unique_ptr<benday::Variant<State>> make_lights_out();
std::unique_ptr<benday::Variant<State>> make_airlock();
std::unique_ptr<benday::Variant<State>> make_spin();
std::unique_ptr<benday::Variant<State>> make_inspector();

} // namespace oddjobs::dust_up
