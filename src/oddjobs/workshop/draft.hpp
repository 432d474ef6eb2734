#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"
#include "oddjobs/workshop/undoable.hpp"

namespace oddjobs::bag_drop {

using Draft = Undoable<Sheet>;

} // namespace oddjobs::bag_drop
