#pragma once

#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/props.hpp"

/// What stands in the village of 1325.
namespace oddjobs::art::village {

// Homes of one floor.
extern const Building cottage;
extern const Building longhouse;
extern const Building round_hut;

// Trades and taller homes, which stand two to 15 m of lane.
extern const Building jettied_house;
extern const Building tavern;
extern const Building bakehouse;
extern const Building smithy;

extern const Building barn;
extern const Building chapel;
extern const Building tower;
extern const Building windmill;

/// It stands on a bank, with its footings and its wheel in the river in front of it.
extern const Building water_mill;

// By the lane.
extern const Prop torch;
extern const Prop well;
extern const Prop wayside_cross;
extern const Prop log_bench;
extern const Prop fingerpost;

// For greens, markets and churchyards.
extern const Prop maypole;
extern const Prop stocks;
extern const Prop archery_butt;
extern const Prop pavilion;
extern const Prop gravestone;

// For farms.
extern const Prop haystack;
extern const Prop woodpile;
extern const Prop beehives;
extern const Prop sacks;
extern const Prop midden;
extern const Prop scarecrow;
extern const Prop wheat_strip;
extern const Prop cabbage_strip;
extern const Prop pumpkin_strip;
extern const Prop lavender_strip;

// Livestock.
extern const Prop sheep;
extern const Prop cow;
extern const Prop hens;
extern const Prop pig_pen;

// For the river. All but the reeds stand about the height at which they float, swim or root.
extern const Prop reeds;
extern const Prop water_weed;
extern const Prop fish;
extern const Prop lily_pads;
extern const Prop rowing_boat;

} // namespace oddjobs::art::village
