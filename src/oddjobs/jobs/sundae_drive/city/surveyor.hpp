#pragma once

#include "oddjobs/jobs/sundae_drive/city/block.hpp"

namespace oddjobs::sundae_drive {

/// Hands out the ground of a block that is being made. Whatever is placed first has the first pick.
class Surveyor {
public:
    /// The block must outlive it.
    Surveyor(Block& laid_out, benday::Random stream);

    /// Each of these says whether it has found the ground free.
    bool add_lot(LotKind kind, const Footprint& ground, float clearance);
    bool add_prop(PropKind kind, vec2 centre, vec2 forward, float elbow_room = 0);
    bool add_kerbside_prop(PropKind kind, const benday::Arm& arm, float along, float side);

    Block& block;
    benday::Roadside roadside;
    benday::Random random;
};

/// The ground under a prop.
Footprint ground_of(PropKind kind, vec2 centre, vec2 forward);

} // namespace oddjobs::sundae_drive
