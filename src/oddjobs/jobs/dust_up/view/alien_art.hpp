#pragma once

#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

enum class Mood { calm, blinking, wired, dizzy, glad, sad };

/// Angles are in degrees, clockwise for one who faces right.
struct Pose {
    Side side = Side::tidy;
    int seat = 0;
    float facing = 1;
    Mood mood = Mood::calm;
    float stride = 0;  ///< How far the legs are apart. It changes sign with each step.
    float lean = 0;    ///< Of the body.
    float bob = 0;     ///< Centimetres by which the body is raised.
    float stretch = 1; ///< Under 1 it is squashed.
    float sway = 0;    ///< Of the antennae.
    float tool = 0;    ///< 0 is level, and forward.
    bool swishes = false;
};

/// The angle at which a side carries its broom or mallet.
float resting_tool(Side side);

/// With its feet at the brush's origin.
void draw_alien(const Brush& brush, const Pose& pose);

} // namespace oddjobs::dust_up
