#pragma once

#include "oddjobs/screens/gallery.hpp"

namespace oddjobs::bin_day {

std::vector<Effect> gallery_scenes();

} // namespace oddjobs::bin_day
