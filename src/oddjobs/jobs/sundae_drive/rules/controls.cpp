#include "oddjobs/jobs/sundae_drive/rules/controls.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/driving.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::Buttons;

void obey_one(State& state, int seat, const benday::Command& command) {
    if (command.size() != 2) {
        return;
    }
    const std::optional<int> flavour = benday::find_name(flavour_names, command[1]);
    const int money = state.progress.money;
    if (command[0] == "choose" && flavour) {
        choose_flavour(state, seat, *flavour);
    } else if (command[0] == "buy" && !state.is_race &&
               buy(state.progress, state.tuning, command[1])) {
        state.tell(Happening::bought, money - state.progress.money, seat, flavour.value_or(0));
    }
}

/// 1 for `next`, -1 for `prev`, and else 0.
int step_of(Buttons pressed) {
    return (pressed.has(Button::next) ? 1 : 0) - (pressed.has(Button::prev) ? 1 : 0);
}

void work_wheel(State& state, int seat, Buttons pressed) {
    Hand& hand = state.hands[seat];
    hand.target = choose_target(state, seat, {});
    if (pressed.has(Button::use)) {
        if (may_restock(state, seat)) {
            restock(state, seat);
        } else if (has_stopped(state)) {
            hand.is_at_counter = true;
            hand.has_let_go = false;
            hand.target = nobody;
            put_cone_back(state, hand);
        } else if (state.progress.has(Gadget::cannon)) {
            offer_scoop(state, seat);
        }
    } else if (!pressed.has(Button::special)) {
        return;
    } else if (state.truck.is_stuck) {
        put_back_in_lane(state);
        state.tell(Happening::was_reset);
    } else if (may_boost(state)) {
        boost(state);
    } else {
        step_in_or_out(state);
    }
}

/// Pushing the stick straight up or down takes a driver back to the wheel, but not in mid-order.
/// Anyone else must hold it up, so that no driver loses the wheel by a slip.
void work_hatch(State& state, int seat, vec2 stick, Buttons pressed) {
    constexpr float pushed = 0.8f;
    constexpr int long_push = benday::to_ticks(0.7f);
    Hand& hand = state.hands[seat];
    const bool is_idle = hand.cone.treat.scoops.empty() || hand.target == nobody;
    hand.has_let_go = hand.has_let_go || std::abs(stick.y) < pushed / 2;
    hand.ticks_pushing =
        may_take_wheel(state, seat) && stick.y > pushed ? hand.ticks_pushing + 1 : 0;
    if (hand.post == Post::wheel && is_idle && hand.has_let_go && std::abs(stick.y) > pushed) {
        put_cone_back(state, hand);
        hand.is_at_counter = false;
        hand.is_juggling = false;
        hand.target = nobody;
    } else if (hand.ticks_pushing > long_push) {
        swap_posts(state, seat, Post::wheel);
    } else if (pressed.has(Button::special)) {
        swap_posts(state, seat, next_post(state, seat));
    } else if (pressed.has(Button::use) && may_restock(state, seat)) {
        restock(state, seat);
    } else {
        work_counter(state, seat, is_minding_tower(state, seat) ? 0 : stick.x, pressed);
    }
}

/// On the roof, or on foot.
void work_scoop(State& state, int seat, vec2 stick, Buttons pressed) {
    Hand& hand = state.hands[seat];
    if (const int step = step_of(pressed); step != 0) {
        choose_flavour(state, seat, flavour_beside(state.progress, hand.flavour, step));
    }
    hand.target = choose_target(state, seat, stick);
    if (pressed.has(Button::use) && may_restock(state, seat)) {
        restock(state, seat);
    } else if (pressed.has(Button::use)) {
        offer_scoop(state, seat);
    }
    if (pressed.has(Button::special) && hand.is_on_roof()) {
        swap_posts(state, seat, next_post(state, seat));
    } else if (pressed.has(Button::special)) {
        step_in_or_out(state);
    }
}

} // namespace

void obey(State& state, int seat, const benday::Input& input) {
    for (const benday::Command& command : input.commands) {
        obey_one(state, seat, command);
    }
}

void work_seat(State& state, int seat, const benday::Input& input) {
    Hand& hand = state.hands[seat];
    const Buttons pressed = input.controls.buttons.pressed_since(hand.held);
    hand.held = input.controls.buttons;
    hand.busy_ticks = std::max(hand.busy_ticks - 1, 0);

    // At the counter `attack` eats a cone that has anything on it.
    if (hand.cone.treat.scoops.empty() &&
        (hand.post == Post::wheel || seat_at(state, Post::wheel) == nobody)) {
        work_loudspeaker(state, seat, pressed);
    }
    if (hand.is_on_roof() || is_on_foot(state, seat)) {
        work_scoop(state, seat, stick_of(input), pressed);
        return;
    }
    if (const int step = step_of(pressed); step != 0) {
        turn_map(state, seat, step);
    }
    if (pressed.has(Button::use) && state.navigation.open_ticks > 0 &&
        state.navigation.seat == seat) {
        state.navigation.open_ticks = 0;
    } else if (hand.is_at_counter) {
        work_hatch(state, seat, stick_of(input), pressed);
    } else {
        work_wheel(state, seat, pressed);
    }
}

vec2 stick_of(const benday::Input& input) {
    return vec2{input.controls.x, input.controls.y} / float{benday::full_stick};
}

bool may_restock(const State& state, int seat) {
    const Hand& hand = state.hands.at(seat);
    const bool is_serving =
        hand.target != nobody || (hand.is_at_counter && hand.post == Post::wheel);
    return !is_serving && is_at_depot(state) && restock_scoops(state) > 0 &&
           (is_stock_low(state) || std::ranges::none_of(state.customers, is_calling_at_truck));
}

} // namespace oddjobs::sundae_drive
