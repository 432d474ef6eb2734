#pragma once

#include "oddjobs/jobs/wobble_league/bot/outlook.hpp"

namespace oddjobs::wobble_league {

/// Closes with a rival, and picks the blow that beats what they are doing, as far as its style
/// allows. It would like to send them toward `aim`.
Intent attack(const Outlook& outlook, int rival, vec2 aim);
/// An attack on a rival who has come within that distance, if the bot is spoiling for one.
std::optional<Intent> pick_on_passer_by(const Outlook& outlook, float distance);
/// Gets behind a ball, and strikes it toward a point.
Intent play_ball(const Outlook& outlook, const Ball& ball, vec2 aim);
/// Runs to where it is farthest from these animals, and hits out at one who is upon it.
Intent flee(const Outlook& outlook, std::span<const int> chasers);

// One for each sport.
Intent paint_ball_tactics(const Outlook& outlook);
Intent soccer_tactics(const Outlook& outlook);
Intent sumo_tactics(const Outlook& outlook);
Intent crown_tactics(const Outlook& outlook);
Intent hot_potato_tactics(const Outlook& outlook);

} // namespace oddjobs::wobble_league
