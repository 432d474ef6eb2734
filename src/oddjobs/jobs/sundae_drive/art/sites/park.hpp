#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// 1.2 m square at its foot and 8 m tall, with lanterns under its crown.
void add_park_tree(Sketch& sketch, const Style& style, Random& random);

/// 9 m square, with eight sides and its steps toward +z.
void add_bandstand(Sketch& sketch, const Style& style, Random& random);

/// 6 m square, with two bowls over its basin.
void add_fountain(Sketch& sketch, const Style& style, Random& random);

/// 4 x 2 m.
void add_flower_bed(Sketch& sketch, const Style& style, Random& random);

/// 2.4 x 2 m, with its benches and a lantern.
void add_picnic_table(Sketch& sketch, const Style& style, Random& random);

/// 5 x 2.5 m, with two seats.
void add_swings(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
