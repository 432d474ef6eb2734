#pragma once

#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"

#include <cstdlib>

namespace oddjobs {

/// A long soak asks for more through the environment.
inline int ticks_to_soak() {
    const char* asked = std::getenv("ODDJOBS_SOAK_MINUTES");
    const int minutes = asked != nullptr ? benday::require_int("minutes", asked, 1, 600) : 2;
    return 60 * minutes * benday::ticks_per_second;
}

} // namespace oddjobs
