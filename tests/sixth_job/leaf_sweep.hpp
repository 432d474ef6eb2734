#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::leaf_sweep {

/// A toy job, in which each seat sweeps up leaves by pressing `use`. The game has no other word of
/// it.
JobModule describe();

} // namespace oddjobs::leaf_sweep
