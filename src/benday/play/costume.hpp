#pragma once

#include "benday/play/input.hpp"

#include <array>
#include <string>

namespace benday {

/// How a seat's character is dressed. Each job takes the numbers modulo its own choices.
struct Costume {
    int skin = 0;
    int colour = 0;
    int hat = 0;
    int face = 0;

    bool operator==(const Costume&) const = default;
};

using Costumes = std::array<Costume, most_seats>;

/// What each seat is called. A name is empty where the seat goes by its number.
using SeatNames = std::array<std::string, most_seats>;

} // namespace benday
