#include "benday/scene/look.hpp"

namespace benday {

void set_dusk(Look& look) {
    look.halftone = false;
    look.outline = false;
    look.shade = {0.74f, 0.68f, 0.95f};
    look.edges.width = 1.3f;
    look.sky.is_there = true;
    look.air.density = 0.0075f;
}

} // namespace benday
