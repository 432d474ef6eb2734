#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// Two ramps, 6 m wide in x, that face each other over a puddle. Each rises from 0 at |z| = 9 to
/// 1.3 m at |z| = 3.6, and falls to 0 at |z| = 2.5.
void add_jump(Sketch& sketch, const Style& style, Random& random);

/// Two poles `span` apart in x, with washing that hangs 8 m up or more.
void add_washing_line(Sketch& sketch, float span, const Style& style, Random& random);

/// 1.4 x 0.8 m, with a cat.
void add_dustbins(Sketch& sketch, const Style& style, Random& random);

/// 0.4 m square and 3.4 m tall: a lit cone that shows toward +z and -z.
void add_pitch_sign(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
