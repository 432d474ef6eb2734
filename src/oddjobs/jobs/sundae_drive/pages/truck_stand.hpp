#pragma once

#include "oddjobs/book/job_pages.hpp"

namespace oddjobs::sundae_drive {

/// Draws the ice-cream truck on a turntable, in one of its liveries.
WareStand make_truck_stand(Context& context);

} // namespace oddjobs::sundae_drive
