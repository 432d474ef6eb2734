#pragma once

#include "oddjobs/art/stand_ins.hpp"

namespace oddjobs::art {

/// Something that stands about the origin, with the room that it needs.
struct Prop {
    float radius = 1;
    float height = 1;
    Replaceable<Random&> add;
};

namespace props {

// Street furniture.
extern const Prop lamp;
extern const Prop hydrant;
extern const Prop postbox;
extern const Prop bench;
extern const Prop sign;

// Plants.
extern const Prop tree;
extern const Prop street_tree;
extern const Prop pine;
extern const Prop bush;
extern const Prop flower_bed;
extern const Prop vegetable_patch;
extern const Prop rocks;

// For gardens and parks.
extern const Prop washing_line;
extern const Prop shed;
extern const Prop kennel;
extern const Prop gnome;
extern const Prop bird_bath;
extern const Prop swing;
extern const Prop sandpit;
extern const Prop paddling_pool;
extern const Prop parasol;
extern const Prop picnic;
extern const Prop fountain;
extern const Prop pond;

// For yards.
extern const Prop container;
extern const Prop crates;
extern const Prop drums;
extern const Prop cones;
extern const Prop market_stall;

} // namespace props

/// A flower's head, `at` a little above the ground.
void add_flower(MeshBuilder& mesh, vec3 at, float radius, Colour colour);

} // namespace oddjobs::art
