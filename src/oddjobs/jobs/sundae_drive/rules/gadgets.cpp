#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

void switch_jingle(State& state, bool plays) {
    state.truck.plays_jingle = plays;
    state.tell(plays ? Happening::jingled : Happening::hushed);
}

} // namespace

bool is_boosting(const State& state) {
    return state.truck.turbo_ticks > state.tuning.gadgets.turbo_rest_ticks;
}

bool may_boost(const State& state) {
    constexpr float under_way = 3;
    return state.progress.has(Gadget::turbo) && state.truck.turbo_ticks == 0 &&
           state.truck.body.speed() > under_way;
}

bool may_shout(const State& state) {
    return state.progress.has(Gadget::megaphone) && state.truck.megaphone_ticks == 0;
}

void boost(State& state) {
    state.truck.turbo_ticks =
        state.tuning.gadgets.turbo_ticks + state.tuning.gadgets.turbo_rest_ticks;
    state.tell(Happening::boosted);
}

void work_loudspeaker(State& state, int seat, benday::Buttons pressed) {
    constexpr int deep_breath = benday::to_ticks(0.4f);
    Hand& hand = state.hands[seat];
    // At the counter the same button eats a cone, so one press too many must not stop the jingle.
    if (pressed.has(benday::Button::attack) && !(hand.is_at_counter && state.truck.plays_jingle)) {
        switch_jingle(state, !state.truck.plays_jingle);
    }
    hand.ticks_calling = hand.held.has(benday::Button::attack)
                             ? std::min(hand.ticks_calling + 1, deep_breath + 1)
                             : 0;
    if (hand.ticks_calling == deep_breath && may_shout(state)) {
        state.truck.plays_jingle = true;
        state.truck.megaphone_ticks = state.tuning.gadgets.megaphone_rest_ticks;
        state.tell(Happening::shouted, 0, seat);
        win_over(state, state.tuning.gadgets.megaphone_reach);
    }
}

void rest_gadgets(State& state) {
    state.truck.turbo_ticks = std::max(state.truck.turbo_ticks - 1, 0);
    state.truck.megaphone_ticks = std::max(state.truck.megaphone_ticks - 1, 0);
}

} // namespace oddjobs::sundae_drive
