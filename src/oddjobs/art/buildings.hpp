#pragma once

#include "oddjobs/art/stand_ins.hpp"

namespace oddjobs::art {

/// A shape of building, which comes out in new colours each time it is built.
struct Building {
    vec2 size{};      ///< Of its walls, which stand about the origin.
    float door_x = 0; ///< Where a path should meet its front.
    Replaceable<const Building&, Random&> add;
};

namespace buildings {

// Homes of one floor.
extern const Building cottage;
extern const Building bungalow;
extern const Building l_shaped_house;

// Taller homes.
extern const Building gabled_house;
extern const Building town_house;
extern const Building villa;
extern const Building terrace;

// Shops, which stand two to 15 m of street. The first two have a floor above them.
extern const Building corner_shop;
extern const Building gabled_shop;
extern const Building cafe;
extern const Building bakery;
extern const Building greengrocer;
extern const Building ice_cream_parlour;

extern const Building apartments;
extern const Building chapel;
extern const Building works_shed;

} // namespace buildings
} // namespace oddjobs::art
