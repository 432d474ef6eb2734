#pragma once

#include "oddjobs/art/model_entry.hpp"

namespace oddjobs::art {

/// Bin Day's own models that players can export and replace.
std::vector<ModelEntry> bin_day_models();

} // namespace oddjobs::art
