#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/knocks.hpp"
#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

namespace oddjobs::dust_up {
namespace {

/// It sucks along the lower floor. Debris is lost through it, and an alien plugs it for a moment.
class Airlock : public SpellTwist {
public:
    using SpellTwist::SpellTwist;

private:
    /// The two starts have an airlock each, and they open by turns.
    void prepare(State& state) override {
        state.conditions.at = next_start(state);
    }

    void switch_to(State& state, bool is_on) override {
        state.conditions.suction = is_on ? state.tuning.speed * 45 / 100 : 0;
    }

    void run(State& state) override {
        constexpr int half_door = 450;
        const ivec2 door = state.conditions.at;
        const auto is_in_door = [&](ivec2 point) {
            return point.y < alien_height && state.house.are_within(point, door, half_door);
        };
        std::erase_if(state.debris, [&](const Debris& heap) { return is_in_door(heap.at); });
        for (int seat = 0; seat < state.seats(); ++seat) {
            if (is_in_door(state.aliens[seat].at)) {
                swallow(state, seat, door, Happening::plugged);
            }
        }
    }

    /// A bot that is sucked near the door jumps it.
    void adjust_bot(const State& state, int seat, benday::Input& input) const override {
        constexpr int take_off = 1900;
        const Alien& alien = state.aliens.at(seat);
        const int gap = state.house.ring.gap(alien.at.x, state.conditions.at.x);
        if (state.conditions.suction > 0 && alien.at.y == 0 && gap * input.controls.x > 0 &&
            std::abs(gap) < take_off && !alien.held.has(jump_button)) {
            input.controls.buttons.add(jump_button);
        }
    }
};

} // namespace

std::unique_ptr<benday::Variant<State>> make_airlock() {
    return std::make_unique<Airlock>(Twist::airlock);
}

} // namespace oddjobs::dust_up
