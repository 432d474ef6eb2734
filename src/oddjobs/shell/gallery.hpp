#pragma once

#include "oddjobs/shell/stage.hpp"

namespace oddjobs {

std::vector<std::string_view> effect_names();

/// A moment from a level that bots are playing, with the effect or without it. `effect` is an index
/// into the names.
benday::Image show_effect(Stage& stage, const Folders& folders, int effect, bool on);

} // namespace oddjobs
