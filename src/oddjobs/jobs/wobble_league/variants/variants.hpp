#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <memory>

namespace oddjobs::wobble_league {

using Twist = benday::Variant<State>;

/// The job's twists, and the modes that add to its rules.
benday::VariantList<State> variants();

// Each is a file in this folder. Bots know of a twist only by the `Conditions` that it sets.
std::unique_ptr<Twist> make_gale();
std::unique_ptr<Twist> make_low_gravity();
std::unique_ptr<Twist> make_ice();
std::unique_ptr<Twist> make_two_balls();
std::unique_ptr<Twist> make_giant_heads();
std::unique_ptr<Twist> make_quake();

} // namespace oddjobs::wobble_league
