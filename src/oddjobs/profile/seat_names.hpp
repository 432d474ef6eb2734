#pragma once

#include "benday/ui/locale.hpp"

namespace oddjobs {

/// Such as "P2" or "BOT".
inline std::string seat_name(const benday::Locale& locale, int seat, bool is_person = true) {
    return locale.text(is_person ? "SEAT_PERSON" : "SEAT_BOT", {{"SEAT", seat + 1}});
}

} // namespace oddjobs
