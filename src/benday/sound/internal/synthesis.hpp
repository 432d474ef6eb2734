#pragma once

#include "benday/sound/clip.hpp"
#include "benday/sound/internal/recipe.hpp"
#include "benday/sound/internal/score.hpp"

namespace benday::sound {

/// One channel of a recipe, at its level. `ratio` multiplies its pitches, and layers with no length
/// of their own last `held_seconds`. The same arguments always give the same samples.
std::vector<float> synthesise(const Recipe& recipe, float ratio, float held_seconds);

/// Once through a tune, at its level. What rings past the end is heard at the start.
Clip render_score(const Score& score, const Recipes& instruments);

/// Adds the echo of a small hall to a loop, so that its end rings on into its start. At a `share`
/// of 1 the echo is about as loud as the sound.
void add_reverb(std::span<Stereo> loop, float share);

} // namespace benday::sound
