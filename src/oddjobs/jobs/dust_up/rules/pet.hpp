#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The pet trots round the lower floor. It stops at each small thing of the other side's, and
/// slowly turns it to its own.
void run_pet(State& state);

} // namespace oddjobs::dust_up
