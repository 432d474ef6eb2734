#pragma once

#include "oddjobs/art/people.hpp"

#include <array>
#include <string_view>

namespace oddjobs::art {

/// Saves hold these names. The first of each is what a seat starts with.
constexpr std::array<std::string_view, 8> skin_names{"crew",   "builder", "chef",      "pirate",
                                                     "knight", "wizard",  "astronaut", "raccoon"};
constexpr std::array<std::string_view, 8> colour_names{"navy", "red",  "orange", "green",
                                                       "teal", "pink", "white",  "black"};

/// The skin's own hat, the shoulders and the sleeves keep the seat's colour.
Outfit dressed(int seat, const benday::Costume& costume);

/// The cloth that goes by each of `colour_names`.
inline constexpr std::array<Colour, colour_names.size()> cloths{
    rgb(0x3d5aa6), rgb(0xd93a48), rgb(0xff8a2a), rgb(0x4cb848),
    rgb(0x1fb0a8), rgb(0xff8fc4), rgb(0xf6f2ee), rgb(0x453f5c)};

} // namespace oddjobs::art
