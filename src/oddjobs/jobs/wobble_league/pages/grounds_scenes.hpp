#pragma once

#include "oddjobs/screens/gallery.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// The gallery's scenes at the club grounds.
std::vector<Effect> grounds_scenes();

} // namespace oddjobs::wobble_league
