#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// 3 m square, with striped walls.
void add_beach_hut(Sketch& sketch, const Style& style, Random& random);

/// 1.6 m square, over a deckchair or a towel.
void add_parasol(Sketch& sketch, const Style& style, Random& random);

/// 1.6 m square, with a flag and a bucket.
void add_sandcastle(Sketch& sketch, const Style& style, Random& random);

/// 3 m square, with its ladder toward +z.
void add_lifeguard_tower(Sketch& sketch, const Style& style, Random& random);

/// About 3 x 8 m and 10 m tall. Its waterline is at y = 0.
void add_sailing_boat(Sketch& sketch, const Style& style, Random& random);

/// 6 m square and 12 m tall: a striped light on rocks.
void add_harbour_light(Sketch& sketch, const Style& style, Random& random);

/// About 8 x 4 m, for a breakwater.
void add_rocks(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
