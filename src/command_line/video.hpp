#pragma once

#include "benday/geometry/vectors.hpp"

#include <string>
#include <vector>

namespace command_line {

/// In frames a second. Browsers play a faster GIF far too slowly.
constexpr int fastest_gif = 50;

/// The words that have ffmpeg read an `Image`'s pixels for each frame from its input.
std::vector<std::string> raw_video_words(benday::ivec2 size, double frames_per_second,
                                         bool has_alpha = false);

/// The filter that makes a GIF. A palette for each frame needs no second look at the film, and so
/// no memory for it.
constexpr const char* gif_filter =
    "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none";

} // namespace command_line
