#pragma once

#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/scenery/setting.hpp"

namespace oddjobs::wobble_league {

/// An arena's meshes, and what is to be baked for them. The seed has no part in it, and the sport
/// only colours the floor, so one bake serves every match there.
struct Scenery {
    Scenery(const Pitch& pitch, Sport sport);

    Setting setting; ///< The pitch's floor and walls are its first two things.
    std::vector<benday::Thing> unbaked;

    /// For each of the pitch's surfaces: itself with its flat details, and what is fixed to it.
    std::vector<benday::MeshRef> surfaces;
    std::vector<benday::MeshRef> fittings;
    benday::MeshRef bumper;
    Colour distance;
};

} // namespace oddjobs::wobble_league
