#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// 24 x 9 m, with a bell tower and a clock.
void add_schoolhouse(Sketch& sketch, const Style& style, Random& random);

/// 4 m square.
void add_climbing_frame(Sketch& sketch, const Style& style, Random& random);

/// 2 x 5 m. It runs down toward +z.
void add_slide(Sketch& sketch, const Style& style, Random& random);

/// 9 x 2 m and 3.6 m high, open toward +z.
void add_goal(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
