#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/customers_view.hpp"

namespace oddjobs::sundae_drive {

/// A scoop-off's clock, each seat's cone and takings, its aim, and the warning of a flick. Returns
/// the room that lettered bursts should keep out of.
std::vector<benday::Rect> draw_parade_hud(const benday::Frame& frame, const Glimpse& glimpse,
                                          const Parade& parade, const CustomersView& customers);

} // namespace oddjobs::sundae_drive
