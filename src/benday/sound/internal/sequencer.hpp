#pragma once

#include "benday/sound/clip.hpp"
#include "benday/sound/internal/score.hpp"

namespace benday::sound {

/// Once through a tune, at its level. What rings past the end is heard at the start.
Clip render_score(const Score& score, const Recipes& instruments);

} // namespace benday::sound
