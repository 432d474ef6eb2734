#pragma once

#include "benday/geometry/ring.hpp"
#include "benday/scene/camera.hpp"

namespace benday {

/// A 2D side-view camera for a world that wraps round. It tells where on the canvas each object
/// shows: nowhere, once, or again a lap further on. Lengths are in the ring's unit, and y runs up.
struct RingLens {
    /// Each point of the canvas at which an object appears. `radius` is its extent to either side.
    /// `nudge` is an offset that need not be whole, as for interpolation between ticks.
    std::vector<vec2> points_of(ivec2 place, int radius, vec2 nudge = {}) const;

    /// The canvas's y for a height.
    float level_of(float height) const;

    /// The camera for a parallax layer, whose ring is `times` shorter and so scrolls that much
    /// slower. The layer's position 0 is in the middle of the view whenever the world's `anchor`
    /// is. `times` must divide the ring's length.
    RingLens distant(int times, int anchor) const;

    Ring ring;
    Rect area;
    float scale = 1; ///< Canvas units for each unit of the ring.
    int centre = 0;  ///< The position on the ring that is in the middle of `area`.
    vec2 drift{};    ///< The offset of the view's exact middle from (`centre`, 0).
};

} // namespace benday
