#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

namespace benday {

// The effects that make up the dusk look. Each works in any look, and with these defaults is off.

/// Edge detection: lines where depth changes abruptly.
struct EdgeInk {
    float width = 0; ///< In pixels of a picture 720 high.
    Colour colour = rgb(0x6b459e);
    float least_step = 0.02f; ///< The threshold: the Laplacian of depth, as a fraction of depth.
    bool follows_normals = false; ///< Whether creases get a line too.
};

/// Drifting clouds under a Kuwahara filter, which leaves them in dabs of flat paint.
struct Sky {
    bool is_there = false; ///< If false, a viewport shows its background colour.
    Colour horizon = rgb(0xffd6db);
    Colour zenith = rgb(0x9e9efa);
    Colour cloud = rgb(0xffe9f2);
    float cloud_cover = 0.4f;    ///< From 0 to 1.
    float cloud_softness = 0.5f; ///< From 0, for hard edges, to 1.
    float brush = 1;             ///< Scales the filter's radius.
    vec2 drift{0.01f, 0.003f};   ///< Cloud widths a second.
};

/// Fog. In a look with dots it thickens in dotted bands.
struct Haze {
    float density = 0; ///< Exponential fog, of strength 1 - exp(-density * (metres - starts)).
    float starts = 14;
    Colour colour = rgb(0xffcce0);

    /// If above 0, metres from the eye at which things have faded into the sky.
    float whole_at = 0;

    float ceiling = 0;    ///< If above 0, the fog thins with height, and is gone at so many metres.
    float patchiness = 0; ///< From 0, for even fog, to 1, for drifting banks with gaps between.
};

struct Grade {
    Colour shadow_tint; ///< Mixed into shadows. Its alpha, times their darkness, is the amount.
    float saturation = 1;
};

} // namespace benday
