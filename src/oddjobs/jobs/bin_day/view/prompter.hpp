#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Parts of a label, and the point of the world that it is about.
struct Prompt {
    std::vector<benday::LabelPart> parts;
    vec3 subject{};
};

/// A person at the controls.
struct Prompted {
    int seat = 0;
    const benday::ButtonNames& names;
    bool seeks_levers = false; ///< Has just pressed a lever's button, or been told to steer.
};

/// What a person's buttons would do just now, or else where to go next. It may have no parts.
Prompt prompt_for(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person);

} // namespace oddjobs::bin_day
