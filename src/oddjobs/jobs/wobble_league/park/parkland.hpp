#pragma once

#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"
#include "oddjobs/jobs/wobble_league/scenery/setting.hpp"

namespace oddjobs::wobble_league {

/// The grounds' meshes, and what is to be baked for them.
struct Parkland {
    Parkland(const Layout& layout, const Trophies& trophies);

    /// What shows within a room, and the mask that it shows in.
    struct Interior {
        MeshRef shell;
        MeshRef props;
        MeshRef mask;
    };

    Setting setting;
    std::vector<Interior> interiors;
    std::vector<MeshRef> lawns;
    std::vector<benday::Thing> plants;
    std::vector<benday::Thing> unbaked; ///< The water, and a sky for it to reflect.
    MeshRef barrier;                    ///< About its middle, along x.
};

/// The terrain, its trails and its water, in land.cpp.
void lay_land(Parkland& parkland, const Layout& layout);

/// Crags, fences and woods round the park's edge, in borders.cpp.
void build_borders(Parkland& parkland, Plot& plot);

/// One for each arena, in gatehouses.cpp.
void build_gatehouses(Plot& plot);

/// The clubhouse, the film stages and the bridge, in buildings.cpp.
void build_houses(Plot& plot);

/// What each area is known by, and the tasks' fixtures, in landmarks.cpp.
void build_landmarks(Plot& plot);
void add_longboat(MeshBuilder& mesh, benday::Random& random);

/// Grass and the plants that bend, in greenery.cpp.
void grow_greenery(Parkland& parkland, const Layout& layout);

} // namespace oddjobs::wobble_league
