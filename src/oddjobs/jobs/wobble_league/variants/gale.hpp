#pragma once

#include "benday/play/variant.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <memory>

namespace oddjobs::wobble_league {

/// A twist: gusts from ever new directions push the animals and the ball about.
std::unique_ptr<benday::Variant<State>> make_gale();

} // namespace oddjobs::wobble_league
