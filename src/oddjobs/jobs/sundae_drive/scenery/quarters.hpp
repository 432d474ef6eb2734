#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"
#include "oddjobs/jobs/sundae_drive/city/region.hpp"

namespace oddjobs::sundae_drive {

/// That of its quarter, with a tint and a skyline of its own.
art::city::Style style_of(const Region& region);

} // namespace oddjobs::sundae_drive
