#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// A stretch along x, from 0 to `length`, that is 0.5 m thick and 1.1 m high. The deck's edge goes
/// 1 m down from it.
void add_parapet(Sketch& sketch, float length, const Style& style);

/// Two towers `span` apart in x, from 7 m below the deck to about 17 m above it. They are joined
/// 10 m up or more, and their stays reach the deck 16 m along +z and -z.
void add_bridge_gate(Sketch& sketch, float span, const Style& style);

/// Holds up a deck that is `span` wide in x, from y = -0.3 down to -7.
void add_bridge_pier(Sketch& sketch, float span, const Style& style);

/// About 3 x 2 m, with a firefly.
void add_reeds(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
