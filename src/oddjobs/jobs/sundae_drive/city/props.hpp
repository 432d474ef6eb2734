#pragma once

#include "benday/geometry/footprint.hpp"

namespace oddjobs::sundae_drive {

enum class PropKind {
    // In streets and alleys.
    postbox,
    bike_rack,
    hydrant,
    lamp,
    sign,
    bench,
    parked_car,
    planter,
    pitch_sign,
    dustbins,
    // In parks.
    park_tree,
    bandstand,
    fountain,
    flower_bed,
    picnic_table,
    swings,
    // By the water.
    beach_hut,
    parasol,
    sandcastle,
    lifeguard_tower,
    sailing_boat,
    harbour_light,
    rocks,
    reeds,
    // On hills.
    pine,
    boulder,
    telescope,
    observatory,
    // At schools.
    schoolhouse,
    climbing_frame,
    slide,
    goal,
    // In markets.
    stall,
    crates,
    market_hall,
    dairy_stall,
};

/// What the rules know of a kind of prop. Lengths are metres.
struct PropFacts {
    enum class Build { topples, stands, tree, open };

    float width = 1;
    float depth = 1;
    float height = 1;
    Build build = Build::stands; ///< A tree stands too. Nothing collides with what is open.
};

PropFacts facts_of(PropKind kind);

/// In a street its `ground.forward` faces the road, so a parked car lies across that.
struct Prop {
    PropKind kind = PropKind::lamp;
    benday::Footprint ground;

    bool topples() const;
};

} // namespace oddjobs::sundae_drive
