#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// A puzzle with one or two solutions and no unused gate, which is not solved as it starts. The
/// difficulty is from 1 to 6.
Sheet make_puzzle(std::string_view seed, int difficulty);

} // namespace oddjobs::bag_drop
