#pragma once

#include "benday/sound/internal/recipe.hpp"

namespace benday::sound {

/// One channel of a recipe, at its level. `ratio` multiplies its pitches, and layers with no length
/// of their own last `held_seconds`. The same arguments always give the same samples.
std::vector<float> synthesise(const Recipe& recipe, float ratio, float held_seconds);

} // namespace benday::sound
