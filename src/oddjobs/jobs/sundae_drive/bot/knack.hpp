#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Turning round takes about as long as driving so far.
constexpr float turning_metres = 60;

/// How a bot chooses where to go.
enum class Planning {
    nearest,   ///< The nearest site that it has not worked, whatever its hours and prices.
    suggested, ///< Where the arrows lead, which is the nearest crowd.
    market,    ///< It weighs prices, hours and orders.
};

/// How well a bot plays.
struct Knack {
    float cruise = 0; ///< Metres a second, on an open road.
    float nerve = 0;  ///< The sideways acceleration that it allows in a bend.
    std::optional<float>
        slide_error; ///< Metres by which it may misjudge a handbrake stop, if it tries one.
    bool takes_short_cuts = false; ///< It uses alleys.
    bool is_pushy = false;         ///< It overtakes, and gives way to nobody.
    Planning planning = Planning::suggested;
    bool uses_gadgets = true;

    int reaction_ticks = 0; ///< From a customer's asking to the first move.
    int press_ticks = 0;    ///< Between two presses.
    int slip_percent = 0;   ///< Of orders that it misreads.
    int rash_percent = 0;   ///< Of cones that it carries without minding their lean.
    int throw_rest_ticks = 0;
};

Knack knack_for(benday::Skill skill);

/// With people aboard a bot keeps the truck going, and leaves them what makes a day good: the plan,
/// the handbrake, the gadgets and the quick orders.
Knack in_company(Knack knack);

/// Sets the stick, in steps coarse enough to keep a recording short.
void lean(benday::Controls& controls, vec2 stick);

/// Holds a button for one tick, unless the seat is still holding it from the last.
void tap(benday::Controls& controls, const Hand& hand, benday::Button button);

/// The stick that points along the ground that way, as the camera looks.
vec2 stick_toward(const State& state, vec2 offset);

} // namespace oddjobs::sundae_drive
