#pragma once

#include "benday/assets/live_image.hpp"
#include "benday/paint/paint_map.hpp"

namespace benday {

/// The texture of a paint map, for `Thing::paint`. Red is the first team's paint and green the
/// second's. It is blurred, so that the shader's threshold draws round edges and not texels.
class WetCoat {
public:
    /// The map must outlive this object.
    explicit WetCoat(const PaintMap& map);

    /// Updates the tiles that have changed, and returns the texture.
    LiveImageRef picture();

private:
    Colour softened(ivec2 texel) const;

    const PaintMap& map_;
    std::shared_ptr<LiveImage> picture_;
    TileRevisions seen_;
};

} // namespace benday
