#pragma once

#include "benday/assets/image.hpp"

#include <span>

namespace oddjobs {

/// A GIF that loops, and shows each frame for so many hundredths of a second. There must be frames,
/// all of one size. Throws `benday::Error`.
std::string encode_gif(std::span<const benday::Image> frames, int centiseconds);

} // namespace oddjobs
