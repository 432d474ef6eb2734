#pragma once

#include "oddjobs/jobs/bin_day/pages/showroom.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs::bin_day {

/// The save's party, as an instant photograph.
class Polaroid {
public:
    /// Takes it again if the party has changed. Call it between frames.
    void develop(Context& context);

    /// `side` is the photograph's. With `losing_gear`, the gear shows half transparent.
    void draw(Pen& pen, const Save& save, vec2 centre, float side, bool losing_gear = false) const;

private:
    Showroom::Polaroids pictures_;
};

} // namespace oddjobs::bin_day
