#pragma once

#include "benday/core/colour.hpp"

namespace benday {

constexpr Colour white = rgb(0xffffff);
constexpr Colour red = rgb(0xff0000);
constexpr Colour green = rgb(0x00ff00);

} // namespace benday
