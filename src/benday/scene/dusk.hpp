#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

namespace benday {

// The parts of the dusk look's post-process. With these defaults each does nothing.

/// Lines where depth changes abruptly.
struct EdgeInk {
    float width = 0; ///< Pixels at 720 lines.
    Colour colour = rgb(0x6b459e);
    float least_step = 0.02f; ///< The Laplacian of depth that draws a line, as a share of depth.
    bool follows_normals = false; ///< Whether creases get a line too.
};

/// Drifting clouds under a Kuwahara filter, which leaves them in dabs of flat paint.
struct Sky {
    bool is_there = false; ///< If not, a viewport shows its background.
    Colour horizon = rgb(0xffd6db);
    Colour zenith = rgb(0x9e9efa);
    Colour cloud = rgb(0xffe9f2);
    float cloud_cover = 0.4f;    ///< From 0 to 1.
    float cloud_softness = 0.5f; ///< From 0, hard edges, to 1.
    float brush = 1;             ///< Scales the filter's reach.
    vec2 drift{0.01f, 0.003f};   ///< Cloud widths a second.
};

struct Haze {
    float density = 0; ///< It covers 1 - exp(-density * (metres - starts)).
    float starts = 14;
    Colour colour = rgb(0xffcce0);
    float whole_at = 0; ///< If above 0, metres from the eye at which nothing is left to see.
};

struct Grade {
    Colour shadow_tint; ///< Mixed into shadows by their darkness, times its alpha.
    float saturation = 1;
};

} // namespace benday
