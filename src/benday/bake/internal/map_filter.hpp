#pragma once

#include "benday/bake/internal/gatherer.hpp"

namespace benday {

/// Smooths what was gathered, row by row over the atlas, and dilates it to fill each chart. Nothing
/// passes from one chart to another.
Image filter_and_dilate(const Atlas& atlas, std::vector<Gathered> texels);

} // namespace benday
