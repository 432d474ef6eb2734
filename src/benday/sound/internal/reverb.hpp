#pragma once

#include "benday/sound/clip.hpp"

namespace benday::sound {

/// Adds the echo of a small hall to a loop, so that its end rings on into its start. At a `share`
/// of 1 the echo is about as loud as the sound.
void add_reverb(std::span<Stereo> loop, float share);

} // namespace benday::sound
