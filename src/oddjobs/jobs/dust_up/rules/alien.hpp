#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

namespace oddjobs::dust_up {

constexpr int alien_height = 1000;
constexpr int nothing = -1; ///< In place of an index.

/// What an alien is doing besides running and jumping. From `shoved` on, it is down.
enum class Act {
    none,
    swishing, ///< At nothing.
    tapping,
    heaving, ///< At a heavy thing or a bolt, for as long as the button is held.
    winding_up,
    recovering, ///< From a strike, or from a press off the beat.
    rolling,
    throwing,
    laying,
    bolting,
    taunting,
    in_tube,
    shoved,
    stunned,
    tripped,
    stuck,
    swallowed ///< By a snapper or the airlock.
};

/// The ticks for which a press of each button is still remembered.
struct Wishes {
    int jump = 0;
    int work = 0;
    int dodge = 0;
    int grab = 0;
    int trap = 0;

    BENDAY_FIELDS(jump, work, dodge, grab, trap);
};

struct Alien {
    bool is_down() const {
        return act >= Act::shoved;
    }

    /// Whether it is outnumbered, so that it has the handicap.
    bool is_alone() const {
        return odds > 0;
    }

    /// Whether it may start something new.
    bool is_free() const {
        return act == Act::none || act == Act::swishing || act == Act::taunting;
    }

    /// Whether a blow, a throw or a trap would land on it.
    bool is_open() const {
        return guarded_ticks == 0 && act != Act::rolling && act != Act::in_tube && lift == nothing;
    }

    int act_ticks_left() const {
        return act_length - act_ticks;
    }

    void begin(Act next, int length) {
        act = next;
        act_ticks = 0;
        act_length = length;
    }

    Side side = Side::tidy;
    int odds = 0; ///< How many more rivals it has than its own side has members.
    ivec2 at{};   ///< Its feet.
    ivec2 velocity{};
    int facing = 1;
    bool is_standing = true;
    int lift = nothing; ///< That it rides in.
    bool has_just_left_tube = false;

    benday::Buttons held;
    Wishes wishes;
    int late_jump_ticks = 0;

    Act act = Act::none;
    int act_ticks = 0; ///< Since the act began.
    int act_length = 0;
    int target = nothing; ///< The thing that it works on, or the tube that it makes for.

    int guarded_ticks = 0; ///< In which it cannot be knocked down again.
    int roll_rest_ticks = 0;
    int trap_rest_ticks = 0;
    int bolt_rest_ticks = 0;
    int boost_ticks = 0;
    int bubbles = 0;
    int bag = 0;      ///< The heaps of debris that it carries.
    int finished = 0; ///< Things that it has won for its side.
    int clashes = 0;  ///< Blows, throws and traps that it has landed.

    BENDAY_FIELDS(side, odds, at, velocity, facing, is_standing, lift, has_just_left_tube, held,
                  wishes, late_jump_ticks, act, act_ticks, act_length, target, guarded_ticks,
                  roll_rest_ticks, trap_rest_ticks, bolt_rest_ticks, boost_ticks, bubbles, bag,
                  finished, clashes);
};

} // namespace oddjobs::dust_up
