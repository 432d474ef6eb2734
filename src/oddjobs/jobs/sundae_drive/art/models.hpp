#pragma once

#include "oddjobs/art/model_entry.hpp"

namespace oddjobs::art {

/// Sundae Drive's own models that players can export and replace.
std::vector<ModelEntry> sundae_drive_models();

} // namespace oddjobs::art
