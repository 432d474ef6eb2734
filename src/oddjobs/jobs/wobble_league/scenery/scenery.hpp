#pragma once

#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/scenery/setting.hpp"

namespace oddjobs::wobble_league {

/// An arena's meshes, and what is to be baked for them. Neither the seed nor the sport has a part
/// in it, so one bake serves every match there.
struct Scenery {
    /// The setting's first things are the pitch's floor, its walls, and the rest of what moves with
    /// it.
    static constexpr std::ptrdiff_t deck_things = 3;

    explicit Scenery(const Pitch& pitch);

    Setting setting;
    std::vector<benday::Thing> unbaked;

    /// For each of the pitch's surfaces: itself with its flat details, and what is fixed to it.
    std::vector<benday::MeshRef> surfaces;
    std::vector<benday::MeshRef> fittings;
    benday::MeshRef bumper;
    std::vector<vec3> seats; ///< The crowd's.
    Colour distance;         ///< Of the ground, for what lies beyond it.
    benday::Gradient gradient;
    benday::BakedLight baked_light;
    std::optional<benday::Probe> probe;
};

} // namespace oddjobs::wobble_league
