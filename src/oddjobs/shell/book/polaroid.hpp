#pragma once

#include "oddjobs/shell/book/desk.hpp"
#include "oddjobs/shell/pen.hpp"

namespace oddjobs {

/// The save's party, as an instant photograph.
class Polaroid {
public:
    /// Takes it again if the party has changed. Call it between frames.
    void develop(Desk& desk);

    /// `side` is the photograph's. With `losing_gear`, the gear shows half transparent.
    void draw(Pen& pen, const Save& save, vec2 centre, float side, bool losing_gear = false) const;

private:
    Studio::Polaroids pictures_;
};

/// Such as "Day 2 of 5 in the town".
std::string name_of_next_day(const benday::Locale& locale, const Run& run);

} // namespace oddjobs
