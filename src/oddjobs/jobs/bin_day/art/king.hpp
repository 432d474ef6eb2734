#pragma once

#include "oddjobs/jobs/bin_day/art/rivals.hpp"

namespace oddjobs::art {

/// The Raccoon King's own parts. Those of his lorry are left empty.
KingsLorry make_king_alone();

} // namespace oddjobs::art
