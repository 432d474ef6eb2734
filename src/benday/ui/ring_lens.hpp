#pragma once

#include "benday/geometry/ring.hpp"
#include "benday/scene/camera.hpp"

namespace benday {

/// A side view of a world that loops. The world exists once, and the lens tells where on the canvas
/// each thing shows: nowhere, once, or again a lap further on. Lengths are in the ring's unit, and
/// heights run up.
struct RingLens {
    /// Each point at which a thing appears. `radius` is how far it spreads to either side, and
    /// `nudge` moves it by a part of a unit or more, as blending between ticks does.
    std::vector<vec2> points_of(ivec2 place, int radius, vec2 nudge = {}) const;

    /// The canvas's y for a height.
    float level_of(float height) const;

    /// The lens for a far layer, which is `times` shorter round and so passes that much slower.
    /// The layer's place 0 is in the middle of the view whenever the world's `anchor` is. `times`
    /// must divide the ring's length.
    RingLens distant(int times, int anchor) const;

    Ring ring;
    Rect area;
    float scale = 1; ///< Canvas units to one of the ring's.
    int centre = 0;  ///< The place in the middle of the area.
    vec2 drift{};    ///< From there, at height 0, to the point that is really in the middle.
};

} // namespace benday
