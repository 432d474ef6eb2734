#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/sketch.hpp"

namespace oddjobs::art::city {

enum class RoofForm { tiered, flared, gabled, flat, cottage, iced };
enum class TreeForm { blossom, layered, palm, poplar, lollipop };
enum class FenceForm { wall, tiled_wall, rails, light_strip, hedge, candy_canes };
enum class GarlandForm { none, lanterns, flags, bulbs, bunting };

struct Foliage {
    Colour deep;
    Colour bright;
};

/// How one part of the city is built and painted.
struct Style {
    std::array<Colour, 5> walls;
    std::array<Colour, 3> roofs;
    std::array<Colour, 4> accents; ///< For doors, awnings, signs and flags.
    Colour trim = cream;
    Colour ironwork = twilight;
    Colour paving;
    Colour land;
    Colour fencing;
    std::array<Foliage, 2> leaves;

    RoofForm roof = RoofForm::tiered;
    TreeForm tree = TreeForm::blossom; ///< Of half the trees. The rest are in blossom.
    FenceForm fence = FenceForm::wall;
    GarlandForm garland = GarlandForm::none;

    int fewest_floors = 2;
    int most_floors = 3;
    int tower_floors = 11; ///< The most. The lowest towers have half as many.
    int lit_percent = 45;  ///< Of windows.
};

} // namespace oddjobs::art::city
