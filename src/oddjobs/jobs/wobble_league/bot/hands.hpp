#pragma once

#include "oddjobs/jobs/wobble_league/bot/outlook.hpp"

namespace oddjobs::wobble_league {

/// Starts a move, unless the bot is in the middle of another.
void begin_move(Mind& mind, const Intent& intent);
/// Holds the button of the move that is under way for as long as that takes. Returns the point to
/// steer toward meanwhile, if the move needs aiming.
std::optional<vec2> work_buttons(const Outlook& outlook, benday::Controls& controls);

} // namespace oddjobs::wobble_league
