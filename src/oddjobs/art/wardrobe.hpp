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

/// `skin` and `colour` index those lists. Some of the head always has the seat's own colour.
inline Outfit dressed(int seat, int /*skin*/, int /*colour*/) {
    return crew_outfit(seat);
}

} // namespace oddjobs::art
