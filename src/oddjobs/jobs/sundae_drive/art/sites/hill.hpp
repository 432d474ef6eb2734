#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// 1.2 m square at its foot, and 9 m tall.
void add_pine(Sketch& sketch, const Style& style, Random& random);

/// 3 m square.
void add_boulder(Sketch& sketch, const Style& style, Random& random);

/// 1 m square. It takes coins, and looks toward +z.
void add_telescope(Sketch& sketch, const Style& style, Random& random);

/// 10 m square, with a dome.
void add_observatory(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
