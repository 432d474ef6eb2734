#pragma once

#include "oddjobs/art/palette.hpp"

/// The colours of what models are made of. The palette holds those that the interface shares.
namespace oddjobs::art::material {

using benday::Colour;
using benday::rgb;

constexpr Colour rubber = rgb(0x38344f);
constexpr Colour charcoal = rgb(0x453f58);
constexpr Colour throat = rgb(0x3a2440); ///< The dark inside of a hopper.
constexpr Colour iron = rgb(0x3a56a0);
constexpr Colour steel = rgb(0xbcc0d8);
constexpr Colour stone = rgb(0xcfc6c9);
constexpr Colour brick = rgb(0xc9654a);
constexpr Colour felt = rgb(0xa59cba);
constexpr Colour wood = rgb(0xd9975a);
constexpr Colour bark = rgb(0x8d5a3b);
constexpr Colour soil = rgb(0x7d5140);
constexpr Colour sand = rgb(0xf5dc9c);
constexpr Colour cardboard = rgb(0xdca868);
constexpr Colour bin_bag = rgb(0x625e84);
constexpr Colour hedge = rgb(0x3fae56);
constexpr Colour glint = rgb(0xdcf7ff);
constexpr Colour lamplight = rgb(0xfff2a8);
constexpr Colour lit_window = rgb(0xffd166);
constexpr Colour bright_red = rgb(0xff4f42);
constexpr Colour pink = rgb(0xff8fb8);
constexpr Colour straw = rgb(0xf7cf5c);
constexpr Colour oak = rgb(0x6e4230);
constexpr Colour wicker = rgb(0xc08a52);
constexpr Colour masonry = rgb(0xc2bad0);
constexpr Colour muck = rgb(0x6b4638);
constexpr Colour cabbage = rgb(0x86d96a);
constexpr Colour gloom = rgb(0x33294d);

/// The village's cloth and paint.
inline constexpr std::array dyes{rgb(0xe0483c), rgb(0x3577d4), rgb(0x2a9d6f), rgb(0x8a56cf)};

inline constexpr std::array petals{palette::white, palette::yellow, pink, rgb(0xff6a4d),
                                   rgb(0xb98cff)};

} // namespace oddjobs::art::material
