#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/customers_view.hpp"

namespace oddjobs::sundae_drive {

/// A picture of the order over each of the nearest who would like one, but for those whose tickets
/// are up. They keep out of `taken`, and add their own room to it.
void draw_bubbles(const benday::Frame& frame, const Glimpse& glimpse,
                  const CustomersView& customers, std::vector<benday::Rect>& taken);

} // namespace oddjobs::sundae_drive
