#pragma once

#include "oddjobs/screens/gallery.hpp"

namespace oddjobs::wobble_league {

std::vector<Effect> gallery_scenes();

} // namespace oddjobs::wobble_league
