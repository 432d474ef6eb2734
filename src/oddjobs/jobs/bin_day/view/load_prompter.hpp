#pragma once

#include "oddjobs/jobs/bin_day/view/prompter.hpp"

namespace oddjobs::bin_day {

/// Where a person should take or throw the full load that they hold. It may have no parts.
Prompt prompt_for_load(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person,
                       const Load& held);

} // namespace oddjobs::bin_day
