#pragma once

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

inline Colour team_colour(int team) {
    return team == nobody ? palette::white : palette::seats.at(team);
}

} // namespace oddjobs::wobble_league
