#pragma once

#include "benday/physics/belts.hpp"
#include "oddjobs/jobs/bag_drop/rules/leg.hpp"

namespace oddjobs::bag_drop {

/// How long a belt takes to move a bag one tile.
constexpr int ticks_per_step = 24;

/// A puzzle has only plain bags.
enum class Form {
    plain,
    round,   ///< It rolls, so it runs ahead and takes bends wide.
    lengthy, ///< It jams a junction that turns under it.
    fragile, ///< A hard knock cracks it, and a second smashes it.
};

/// A bag as it is put on a feeder.
struct Luggage {
    Hue hue = Hue::red;
    int feeder = 0;
    Form form = Form::plain;

    BENDAY_FIELDS(hue, feeder, form);
};

benday::Belts::Build build_of(Form form);

struct Bag {
    enum class Ride {
        carried,
        beaming,
        snagged, ///< Its belt has let go of it.
        astray,  ///< It has left the belts, or met one that runs against it.
    };

    int number = 0;
    Hue hue = Hue::red;
    int feeder = 0;
    Form form = Form::plain;
    Ride ride = Ride::carried;
    benday::Belts::Pose pose;
    benday::Belts::Pose last_pose; ///< A tick of play ago, for the view to blend from.

    Leg leg;
    Leg last_leg;
    int legs_done = 0;
    int ticks_on_leg = 0;          ///< Or in the beam.
    bool has_passed_middle = true; ///< Of its tile, where the part on it does its work.
    int due_from = 0;     ///< When it would have left the feeder's middle, had nothing held it.
    int held_until = 0;   ///< By a delay, on the hall's clock.
    int shoved_until = 0; ///< By a pusher.

    BENDAY_FIELDS(number, hue, feeder, form, ride, pose, last_pose, leg, last_leg, legs_done,
                  ticks_on_leg, has_passed_middle, due_from, held_until, shoved_until);
};

/// How fast a bag's belt runs under it, as a share of the usual speed. In a puzzle it hurries and
/// holds back the bag, to keep it to one tile a step.
float held_speed(const Bag& bag, int clock);

/// In Rush it runs evenly, and bags jostle.
float free_speed(const Bag& bag, int clock);

} // namespace oddjobs::bag_drop
