#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The job's twists, and the modes that add to its rules. Each is a file in this folder.
benday::VariantList<State> variants();

/// The modes in which the crew play against each other.
constexpr std::array<std::string_view, 3> scramble_modes{"scramble", "long-shots", "payday"};

using VariantPointer = std::unique_ptr<benday::Variant<State>>;

VariantPointer make_king();
VariantPointer make_siege();
VariantPointer make_endless();
VariantPointer make_scramble();
VariantPointer make_long_shots();
VariantPointer make_payday();
VariantPointer make_rush_hour();
VariantPointer make_level_crossing();
VariantPointer make_roadworks();
VariantPointer make_black_ice();
VariantPointer make_gale();
VariantPointer make_night();
VariantPointer make_stowaways();
VariantPointer make_gulls();
VariantPointer make_drawbridge();
VariantPointer make_mud();
VariantPointer make_sheep();

} // namespace oddjobs::bin_day
