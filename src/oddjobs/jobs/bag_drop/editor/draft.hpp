#pragma once

#include "oddjobs/book/workshop/undoable.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

using Draft = Undoable<Sheet>;

} // namespace oddjobs::bag_drop
