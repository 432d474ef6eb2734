#pragma once

#include "benday/scene/look.hpp"

#include <vector>

namespace benday {

/// How finely the world is drawn. The sprites over it always have the picture's full size.
struct Detail {
    float world_scale = 1;
    int samples = 0;
    int shadow_texels = 0; ///< Along the map's width. With none, blobs stand in.
    bool filters_all_shadows = false;
    float grass_density = 1;

    /// A rough guess at a frame's time, beside that of other details at the same size.
    double cost() const;

    bool operator==(const Detail&) const = default;
};

/// Details from the finest to the coarsest, each a step cheaper than the one before.
using Ladder = std::vector<Detail>;

/// That quality, and the steps to fall back on if the driver refuses its targets.
Ladder ladder_from(Quality quality);

/// The steps that the automatic quality moves over, for a picture of that size.
Ladder automatic_ladder(ivec2 size, bool is_software);

} // namespace benday
