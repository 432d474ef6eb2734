#pragma once

#include "oddjobs/jobs/wobble_league/scenery/setting.hpp"

namespace oddjobs::wobble_league {

/// Groves of a few kinds of tree, with one tree at each of the roots.
std::vector<benday::Grove> plant_woods(std::span<const vec3> roots, float scale);

} // namespace oddjobs::wobble_league
