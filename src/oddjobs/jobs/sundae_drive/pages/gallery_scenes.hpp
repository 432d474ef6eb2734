#pragma once

#include "oddjobs/screens/gallery.hpp"

namespace oddjobs::sundae_drive {

std::vector<Effect> gallery_scenes();

} // namespace oddjobs::sundae_drive
