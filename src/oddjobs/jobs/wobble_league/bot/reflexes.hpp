#pragma once

#include "oddjobs/jobs/wobble_league/bot/outlook.hpp"

namespace oddjobs::wobble_league {

/// Ducks or gets in first when a rival winds up at it, hangs on under a grabber, and jumps a quake.
void answer_threats(const Outlook& outlook);
/// The stick that leads toward a point round whatever drops and dangers lie in the way. Where it
/// would rather jump a gap, it starts that.
vec2 find_way(const Outlook& outlook, vec2 toward);

} // namespace oddjobs::wobble_league
