#pragma once

#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"
#include "oddjobs/jobs/wobble_league/scenery/setting.hpp"

namespace oddjobs::wobble_league {

/// The grounds' meshes, and what is to be baked for them.
struct Parkland {
    explicit Parkland(const Layout& layout);

    /// What shows within a film set, and the mask that it shows in.
    struct Interior {
        MeshRef shell;
        MeshRef props;
        MeshRef mask;
    };

    Setting setting;
    std::vector<Interior> interiors;
    std::vector<MeshRef> lawns;
    std::vector<benday::Thing> plants;
    std::vector<benday::Thing> unbaked; ///< The lake, and clouds for it to reflect.
    MeshRef barrier;                    ///< About its middle, along x.
};

/// Grass and ferns, in greenery.cpp.
void grow_greenery(Parkland& parkland, const Layout& layout);

} // namespace oddjobs::wobble_league
