#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The state must outlive it.
std::unique_ptr<benday::View> make_drive_view(const State& state, const benday::Options& options);

} // namespace oddjobs::sundae_drive
