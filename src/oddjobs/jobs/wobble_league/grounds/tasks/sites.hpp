#pragma once

#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"

// The measures of tasks that their scenery and their view share with the rules.
namespace oddjobs::wobble_league {

namespace race {
constexpr float flag_reach = 2.3f;
} // namespace race

namespace moles {
constexpr vec2 garden{4, 12};
constexpr int up_ticks = 110; ///< A piece's clock counts these down.
} // namespace moles

namespace penalties {
constexpr vec2 goal{-16, 4}; ///< The middle of its line. It faces south.
constexpr float half_width = 4;
constexpr vec2 spot{-16, 11.5f};
} // namespace penalties

namespace lost_balls {
constexpr vec2 ring{-39, 10};
constexpr float ring_radius = 3;
} // namespace lost_balls

namespace chicks {
constexpr vec2 nest{42.5f, 12};
constexpr float nest_radius = 1.7f;
} // namespace chicks

namespace duel {
/// The first piece is the bandit, whose clock counts down to the call, and on below zero. While the
/// second piece's clock runs, the director is calling a word that only sounds like it.
constexpr std::size_t bandit = 0;
constexpr std::size_t bluff = 1;
} // namespace duel

namespace meteors {
constexpr int fall_ticks = 62; ///< A piece's clock counts these down.
constexpr float blast_radius = 1.8f;
} // namespace meteors

namespace hat_thief {
constexpr float hat_height = 5.2f;
} // namespace hat_thief

} // namespace oddjobs::wobble_league
