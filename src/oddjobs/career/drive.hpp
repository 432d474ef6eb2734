#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// Sets the seed and the progress with which Sundae Drive carries on.
void set_next_drive(benday::Options& options, const SundaeCareer& career);

/// Enters what a drive has changed since its progress was `before`. `onward` is what the game gives
/// as its next level. What another program has changed in the save meanwhile stays, and counts add
/// up.
void keep_drive(Save& save, const sundae_drive::Progress& before, const benday::Options& onward,
                const std::string& time);

/// The truck, its till and its flavours move there. The map of the old city is lost.
void move_to_city(SundaeCareer& career, std::string seed);

} // namespace oddjobs
