#pragma once

#include "benday/core/fields.hpp"
#include "benday/physics/floppy_chain.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

namespace oddjobs::wobble_league {

using benday::Rigids;

constexpr int nobody = -1;
constexpr vec3 up{0, 1, 0};

// Each button does one thing when it is tapped, and another when it is held.
constexpr benday::Button jump_button = benday::Button::use;     ///< Or duck.
constexpr benday::Button swing_button = benday::Button::attack; ///< Or charge a swing.
constexpr benday::Button dash_button = benday::Button::dash;    ///< Or bite.

// Every animal has the same body and the same neck.
constexpr float body_radius = 0.65f;
constexpr float head_radius = 0.42f;
constexpr int neck_links = 7;
constexpr float neck_link_length = 0.38f;
constexpr float animal_gravity = 32;

/// What an animal is doing. Up to `biting` it is in control of itself.
enum class Doing {
    running, ///< Or standing.
    ducking,
    charging,
    swinging,
    dashing,
    biting,    ///< It has a ball or a neck in its mouth.
    recoiling, ///< From a blow that it has landed.
    open,      ///< After one that it has missed.
    flattened,
    tangled, ///< With its partner, or with none in a knot.
    bitten,  ///< By its partner.
    carried, ///< By the arena.
    tumbling,
    away, ///< Off the pitch.
};

struct Animal {
    bool is_in_control() const;
    /// Whether a blow would land on it.
    bool can_be_knocked() const;
    /// With 0 for `for_ticks` it goes on until something else starts.
    void start(Doing what, int for_ticks = 0);

    int team = 0;
    Entrant entrant; ///< How it looks just now.
    Rigids::Body body = 0;
    benday::FloppyChain neck;
    vec2 facing{1, 0};
    benday::Buttons held;
    benday::Buttons pressed; ///< Since the world last moved.

    Doing doing = Doing::running;
    int ticks = 0; ///< For which it has done that.
    int lasts = 0;
    int partner = nobody;
    float charge = 0; ///< Of its swing, from 0 to 1.
    float swing_side = 1;
    bool has_hit = false;   ///< In this dash or swing.
    bool is_dodged = false; ///< Somebody has ducked this swing.
    int wriggles = 0;       ///< Presses since it was bitten.

    // Ticks that are left of each.
    int footing = 0; ///< In which it may still jump.
    int jump_wish = 0;
    int dash_wish = 0;
    int swing_wish = 0;
    int dash_rest = 0;
    int swing_rest = 0;
    int guard = 0;      ///< In which nothing can knock it.
    int splattered = 0; ///< In which it paints for its rivals.

    // The sport and the arena set these.
    float pace = 1;           ///< Multiplies its speed.
    float frailty = 1;        ///< Multiplies the knocks that it takes.
    vec2 drift{};             ///< The velocity of the ground under it.
    bool is_burdened = false; ///< Its head hangs, and it cannot dash.
    bool is_out = false;      ///< Of this round.
    int damage = 0;           ///< A percentage.

    bool is_afloat = false;
    float fall_speed = 0; ///< Before the last step.
    int knocked_by = nobody;
    int points = 0; ///< Its own share of the sport's measure.
    int knocks = 0;

    BENDAY_FIELDS(team, entrant, body, neck, facing, held, pressed, doing, ticks, lasts, partner,
                  charge, swing_side, has_hit, is_dodged, wriggles, footing, jump_wish, dash_wish,
                  swing_wish, dash_rest, swing_rest, guard, splattered, pace, frailty, drift,
                  is_burdened, is_out, damage, is_afloat, fall_speed, knocked_by, points, knocks);
};

} // namespace oddjobs::wobble_league
