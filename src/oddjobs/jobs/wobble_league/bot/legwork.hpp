#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// Turns where a bot wants to go into a stick. It jumps what is in its way, and veers off if that
/// does not free it.
class Legwork {
public:
    /// `stick` is on the ground, and no longer than 1.
    void steer(const Field& field, const Animal& self, vec2 stick, benday::Controls& controls);

    BENDAY_FIELDS(stuck_ticks_, veering_ticks_);

private:
    int stuck_ticks_ = 0;
    int veering_ticks_ = 0; ///< That are left.
};

} // namespace oddjobs::wobble_league
