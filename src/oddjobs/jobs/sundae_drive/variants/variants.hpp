#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The job's twists, and the modes that add to its rules. Each is a file in this folder.
benday::VariantList<State> variants();

} // namespace oddjobs::sundae_drive
