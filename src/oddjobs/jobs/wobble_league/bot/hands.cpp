#include "oddjobs/jobs/wobble_league/bot/hands.hpp"

#include "oddjobs/jobs/wobble_league/rules/moves.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// It lets go once its target is in reach, and before its neck knots.
bool goes_on_charging(const Outlook& outlook, vec2 mark) {
    const Animal& self = outlook.self;
    const int target = outlook.mind.pressing.target;
    const bool is_exposed =
        target == nobody || (outlook.state.animals.at(target).guard < 6 &&
                             outlook.state.animals.at(target).doing != Doing::ducking);
    const bool is_in_reach =
        is_exposed &&
        benday::within(mark, outlook.here, reach_of_swing(outlook.state, self.charge) - 0.3f);
    const bool is_ready =
        is_in_reach && self.charge >= (outlook.mind.style.charges < 100 ? 0.6f : 1);
    return self.doing == Doing::charging && self.ticks < outlook.state.tuning.knot_ticks * 3 / 4 &&
           !is_ready;
}

/// It lets go once it faces its aim.
bool goes_on_biting(const Outlook& outlook) {
    constexpr float on_target = 0.96f;
    const Animal& self = outlook.self;
    const vec2 way = benday::direction_of(outlook.mind.pressing.aim - outlook.here);
    return self.doing == Doing::dashing ||
           (self.doing == Doing::biting &&
            (self.ticks < outlook.knack.reaction_ticks || glm::dot(self.facing, way) < on_target));
}

/// It stays down until the swing or the grab that it fears has gone by.
bool goes_on_ducking(const Outlook& outlook) {
    const int feared = outlook.mind.pressing.target;
    const Doing doing = feared == nobody ? Doing::running : outlook.state.animals.at(feared).doing;
    const bool is_coming = doing == Doing::charging || doing == Doing::swinging ||
                           (feared == nobody && outlook.danger_at(outlook.here) != nullptr);
    return outlook.self.doing == Doing::ducking &&
           (is_coming || outlook.self.ticks <= longest_jump_tap);
}

vec2 mark_for(const Outlook& outlook) {
    const Intent& intent = outlook.mind.pressing;
    if (outlook.self.doing == Doing::biting) {
        return intent.aim;
    }
    if (intent.target != nobody) {
        return outlook.place_after(intent.target,
                                   std::max(outlook.distance_to(intent.target) - 1.5f, 0.0f) /
                                       outlook.state.tuning.dash_speed);
    }
    const Ball* ball = outlook.nearest_ball();
    return intent.move == Move::charge && ball != nullptr ? outlook.heading_of(ball->body)
                                                          : intent.toward;
}

bool is_held(const Outlook& outlook, vec2 mark) {
    if (outlook.mind.pressed_for == 0) {
        return true;
    }
    switch (outlook.mind.pressing.move) {
    case Move::duck:
        return goes_on_ducking(outlook);
    case Move::charge:
        return goes_on_charging(outlook, mark);
    case Move::bite:
        return goes_on_biting(outlook);
    default:
        return false;
    }
}

benday::Button button_for(Move move) {
    if (move == Move::jump || move == Move::duck) {
        return jump_button;
    }
    return move == Move::swing || move == Move::charge ? swing_button : dash_button;
}

} // namespace

void begin_move(Mind& mind, const Intent& intent) {
    if (mind.pressing.move == Move::none) {
        mind.pressing = intent;
        mind.pressed_for = 0;
    }
}

std::optional<vec2> work_buttons(const Outlook& outlook, benday::Controls& controls) {
    Mind& mind = outlook.mind;
    const Move move = mind.pressing.move;
    if (move == Move::none) {
        return std::nullopt;
    }
    const vec2 mark = mark_for(outlook);
    const Doing doing = outlook.self.doing;
    if (is_held(outlook, mark)) {
        controls.buttons.add(button_for(move));
    } else if (doing != Doing::charging && doing != Doing::swinging) {
        mind.pressing = {};
    }
    ++mind.pressed_for;
    if (move == Move::duck) {
        return outlook.here;
    }
    return move == Move::jump ? std::nullopt : std::optional(mark);
}

} // namespace oddjobs::wobble_league
