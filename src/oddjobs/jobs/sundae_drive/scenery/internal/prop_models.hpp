#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"
#include "oddjobs/jobs/sundae_drive/city/props.hpp"

namespace oddjobs::sundae_drive {

/// About the origin, facing +z.
void sketch_prop(art::city::Sketch& sketch, PropKind kind, const art::city::Style& style,
                 benday::Random& random);

/// Metres from the eye beyond which it is too small to draw.
float gone_at(PropKind kind);

} // namespace oddjobs::sundae_drive
