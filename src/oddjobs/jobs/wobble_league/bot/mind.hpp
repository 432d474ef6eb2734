#pragma once

#include "benday/core/fields.hpp"
#include "benday/core/random.hpp"
#include "benday/play/job.hpp"
#include "oddjobs/jobs/wobble_league/bot/legwork.hpp"
#include "oddjobs/jobs/wobble_league/club/rivals.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

enum class Move { none, jump, duck, swing, charge, barge, bite };

/// What a bot means to do until it next thinks.
struct Intent {
    vec2 toward{}; ///< A point on the ground.
    Move move = Move::none;
    vec2 aim{};          ///< Where it would throw what it bites.
    int target = nobody; ///< The rival whom the move is for.

    BENDAY_FIELDS(toward, move, aim, target);
};

/// All that a bot remembers. It is a plain value, so that a match can keep its visitors' in its
/// state.
struct Mind {
    benday::Skill skill = benday::Skill::fair;
    Style style;
    benday::Random random{"", "animal-bot"};
    Intent intent;
    Intent pressing;     ///< The move whose button it has pressed.
    int pressed_for = 0; ///< Ticks.
    int ticks_to_thought = 0;
    int rested_at = 0; ///< The step from which it will pick a fight again.
    int knocks = 0;
    bool has_answered = false; ///< The swing that is being wound up at it.
    Legwork legwork;
    benday::Controls controls;

    BENDAY_FIELDS(skill, style, random, intent, pressing, pressed_for, ticks_to_thought, rested_at,
                  knocks, has_answered, legwork, controls);
};

} // namespace oddjobs::wobble_league
