#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The modes that add to the rules of Rush. Each is a file in this folder.
benday::VariantList<State> variants();

std::unique_ptr<benday::Variant<State>> make_overtime();
std::unique_ptr<benday::Variant<State>> make_versus();
std::unique_ptr<benday::Variant<State>> make_musical_gates();
std::unique_ptr<benday::Variant<State>> make_gremlins();

/// The seat that is ahead in a `Contest`, if any is.
benday::SeatSet contest_leaders(const Rush& rush);

/// The side of Versus that is ahead, if either is.
std::optional<int> leading_side(const Rush& rush);

/// What one side of Versus sends to the other, in turn. An event's amount says which.
enum class Gift { odd_bags, breakdown, gate_change };

constexpr std::array<std::string_view, 3> gift_names{"odd_bags", "breakdown", "gate_change"};

} // namespace oddjobs::bag_drop
