#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// 4 x 3 m, with one of several wares under a striped awning.
void add_stall(Sketch& sketch, const Style& style, Random& random);

/// 1.5 m square, full of fruit.
void add_crates(Sketch& sketch, const Style& style, Random& random);

/// 14 x 9 m, with a clock.
void add_market_hall(Sketch& sketch, const Style& style, Random& random);

/// 7 x 4 m, with churns and a big lit cone.
void add_dairy_stall(Sketch& sketch, const Style& style, Random& random);

/// Two poles `span` apart in x, with coloured bulbs that hang 8.5 m up or more.
void add_festoon(Sketch& sketch, float span, const Style& style);

} // namespace oddjobs::art::city
