#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

constexpr std::string_view race_mode = "race";
constexpr std::string_view scoop_off_mode = "scoop-off";

/// The modes that add to the job's rules.
benday::VariantList<State> variants();

} // namespace oddjobs::sundae_drive
