#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The job's twists. Each is a file in this folder.
benday::VariantList<State> variants();

/// Each round of a match has the twist after that of the round before. After none comes the first.
std::string_view twist_after(std::string_view twist);

/// The first twist of a match that nobody has chosen one for.
std::string_view twist_for_seed(std::string_view seed);

} // namespace oddjobs::dust_up
