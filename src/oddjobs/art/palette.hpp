#pragma once

#include "benday/core/colour.hpp"

#include <array>

namespace oddjobs::palette {

using benday::Colour;
using benday::rgb;

constexpr Colour ink = rgb(0x221a35);
constexpr Colour paper = rgb(0xfff4dc);
constexpr Colour white = rgb(0xffffff);

constexpr Colour road = rgb(0x77769c);
constexpr Colour pavement = rgb(0xead9bd);
constexpr Colour lawn = rgb(0x8fd05a);
constexpr Colour glass = rgb(0x8fdcf0);

constexpr Colour yellow = rgb(0xffd23f);
constexpr Colour orange = rgb(0xff8a2a);
constexpr Colour red = rgb(0xe8553c);
constexpr Colour mint = rgb(0x7cf0a8);
constexpr Colour green = rgb(0x2fb86b);
constexpr Colour water = rgb(0x58c4ff);
constexpr Colour blue = rgb(0x2f9bff);
constexpr Colour smoke = rgb(0x8d87a8);

inline constexpr std::array walls{rgb(0xffc857), rgb(0xff8f70), rgb(0x7fd1c7), rgb(0xfff0d0),
                                  rgb(0xf7a8c4)};
inline constexpr std::array roofs{rgb(0x3f7fc9), rgb(0x2a9d8f), rgb(0xe8553c), rgb(0x7a5bc7)};
inline constexpr std::array seats{rgb(0xff5a3c), rgb(0x2f9bff), rgb(0xffd23f), rgb(0xb76bff)};

} // namespace oddjobs::palette
