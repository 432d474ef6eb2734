#pragma once

#include "benday/assets/live_image.hpp"
#include "benday/paint/paint_map.hpp"

namespace benday {

/// The picture of a paint map, for `Thing::paint`. Red is the first team's paint and green the
/// second's, softened so that the shader's cut-off draws round edges and not texels.
class WetCoat {
public:
    /// The map must outlive it.
    explicit WetCoat(const PaintMap& map);

    /// Brings the tiles that have changed up to date.
    LiveImageRef picture();

private:
    Colour softened(ivec2 texel) const;

    const PaintMap& map_;
    std::shared_ptr<LiveImage> picture_;
    TileRevisions seen_;
};

} // namespace benday
