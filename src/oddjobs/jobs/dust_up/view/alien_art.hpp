#pragma once

#include "benday/play/costume.hpp"
#include "oddjobs/jobs/dust_up/house/cast.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

enum class Mood { calm, blinking, wired, dizzy, glad, sad, fierce, cheeky };

/// Who an alien is, as far as it shows.
struct Figure {
    Side side = Side::tidy;
    int seat = 0;
    Outfit outfit;
    bool is_second = false; ///< Of its team, and so of a paler skin.
    bool has_cape = false;
    std::optional<benday::Costume> costume; ///< Its player's.
};

/// Angles are in degrees, clockwise for one who faces right.
struct Pose {
    float facing = 1;
    Mood mood = Mood::calm;
    float stride = 0;  ///< How far the legs are apart. It changes sign with each step.
    float lean = 0;    ///< Of the body.
    float tumble = 0;  ///< Of the whole alien, about its middle.
    float bob = 0;     ///< Centimetres by which the body is raised.
    float stretch = 1; ///< Under 1 it is squashed.
    float sway = 0;    ///< Of the antennae.
    float tool = 0;    ///< From where the tool is carried.
    float tool_size = 1;
    float bag = 0; ///< How full, from 0 to 1.
    bool swishes = false;
    bool vacuums = false;
    std::optional<Colour> halo; ///< A rim that lifts it off the background.
};

/// The figures of a round's seats.
std::vector<Figure> figures_of(const benday::Options& options);

/// Gives each its player's hat, face and colour.
void dress(std::span<Figure> figures, const benday::Costumes& costumes);

Colour skin_of(const Figure& figure);

/// The angle at which a side carries its broom or mallet. 0 is level, and forward.
float resting_tool(Side side);

/// With its feet at the brush's origin.
void draw_alien(const Brush& brush, const Figure& figure, const Pose& pose = {});

} // namespace oddjobs::dust_up
