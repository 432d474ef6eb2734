#pragma once

#include <cstdint>
#include <string>

namespace oddjobs {

// The only code that reads the date.

bool is_december();

/// UTC, as 2026-12-25T19:00:00Z.
std::string time_now();

std::int64_t seconds_since_1970();

/// By the player's own clock, as 2026-12-25.
std::string today();

/// Of such a time, or this year if the text is none.
int year_of(const std::string& time);

/// Another at every call.
std::string fresh_seed();

} // namespace oddjobs
