#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// A birthday party, 9 x 7 m. Its table fills the back, from z = -3.5 to -1.5, and guests stand in
/// front of it. One bunch of balloons flies 14 m up.
void add_party(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
