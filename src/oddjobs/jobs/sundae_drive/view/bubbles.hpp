#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/customers_view.hpp"

namespace oddjobs::sundae_drive {

/// Speech for those who ask for an ice cream, and thoughts for the nearest who would like one. They
/// keep out of `taken`, and add their own room to it.
void draw_bubbles(const benday::Frame& frame, const Glimpse& glimpse,
                  const CustomersView& customers, std::vector<benday::Rect>& taken);

} // namespace oddjobs::sundae_drive
