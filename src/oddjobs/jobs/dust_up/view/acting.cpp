#include "oddjobs/jobs/dust_up/view/acting.hpp"

#include "benday/core/easing.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

// Angles of the tool, from level.
constexpr float raised_angle = -125;
constexpr float struck_angle = 32;
constexpr float weapon_size = 1.55f;

/// `share` of the way from its rest to that angle.
void hold_tool(Pose& pose, Side side, float angle, float share = 1) {
    pose.tool = (angle - resting_tool(side)) * share;
}

void raise_tool(Pose& pose, Side side, float share) {
    hold_tool(pose, side, raised_angle, share);
    pose.lean -= 14 * share;
    pose.stretch *= 1 + 0.1f * share;
}

void land_tool(Pose& pose, Side side, float rested) {
    hold_tool(pose, side, struck_angle, 1 - rested);
    pose.lean += 16 * (1 - rested);
    pose.stretch *= 1 - 0.1f * (1 - rested);
}

/// Back through the wind-up, down with the blow, and then slowly to rest.
void act_tap(Pose& pose, const Tuning& tuning, const Alien& alien) {
    if (alien.act_ticks < tuning.wind_up_ticks) {
        raise_tool(pose, alien.side, 0.5f + 0.5f * share_of(alien.act_ticks, tuning.wind_up_ticks));
        return;
    }
    const float after =
        share_of(alien.act_ticks - tuning.wind_up_ticks, alien.act_length - tuning.wind_up_ticks);
    land_tool(pose, alien.side, benday::ease_in_out(after));
    pose.swishes = after < 0.3f;
}

/// The mallet goes up overhead, and the broom back along the floor. Both swell.
void act_wind_up(Pose& pose, const Alien& alien, float done, float seconds) {
    const float drawn = benday::overshoot(2.5f * done);
    raise_tool(pose, alien.side, drawn);
    if (alien.side == Side::tidy) {
        hold_tool(pose, alien.side, 165, drawn);
        pose.stretch *= 1 - 0.2f * drawn;
    }
    pose.lean += 3 * done * std::sin(70 * seconds);
    pose.tool_size = glm::mix(1.0f, weapon_size, drawn);
    pose.mood = Mood::fierce;
}

void act_heave(Pose& pose, const Alien& alien, float seconds) {
    const float effort = std::sin(22 * seconds);
    hold_tool(pose, alien.side, alien.side == Side::tidy ? -25 + 30 * effort : -45 + 65 * effort);
    pose.lean = 20 + 4 * effort;
    pose.stride = 38;
    pose.stretch = 0.93f;
    pose.mood = Mood::fierce;
}

void act_down(Pose& pose, const Alien& alien, float seconds) {
    const float down = benday::ease_in_out(
        std::min(share_of(alien.act_ticks, 7), share_of(alien.act_ticks_left(), 8)));
    const auto pushed = static_cast<float>(way_of(alien.velocity.x) * alien.facing);
    pose.mood = alien.act == Act::stunned || alien.act == Act::tripped ? Mood::dizzy : Mood::wired;
    pose.stride = 45 * std::sin(24 * seconds);
    switch (alien.act) {
    case Act::tripped:
        pose.tumble = -90 * down;
        break;
    case Act::stunned:
        pose.stretch = 1 - 0.32f * down;
        pose.lean = 12 * std::sin(16 * seconds);
        pose.stride = 0;
        break;
    case Act::shoved:
        pose.lean = 28 * pushed * down;
        pose.tool = 60 * std::sin(30 * seconds);
        break;
    case Act::stuck:
        pose.stretch = 1.1f + 0.12f * std::sin(18 * seconds);
        pose.stride = 0;
        break;
    default:
        pose.tumble = 180 * down;
    }
}

} // namespace

void act_out(Pose& pose, const State& state, const Alien& alien, Moment moment) {
    const float seconds = moment.seconds();
    const float done = share_of(alien.act_ticks, alien.act_length);
    switch (alien.act) {
    case Act::none:
    case Act::in_tube:
        break;
    case Act::swishing:
    case Act::tapping:
        act_tap(pose, state.tuning, alien);
        break;
    case Act::heaving:
    case Act::bolting:
        act_heave(pose, alien, seconds);
        break;
    case Act::winding_up:
        act_wind_up(pose, alien, done, seconds);
        break;
    case Act::recovering:
        land_tool(pose, alien.side, benday::ease_in_out(3 * done - 2));
        pose.tool_size = glm::mix(weapon_size, 1.0f, done);
        pose.swishes = alien.act_ticks < 6;
        pose.mood = Mood::wired;
        break;
    case Act::rolling:
        pose.tumble = 360 * done;
        pose.stretch = 0.88f;
        pose.mood = Mood::blinking;
        break;
    case Act::throwing:
        raise_tool(pose, alien.side, done);
        pose.mood = Mood::fierce;
        break;
    case Act::laying:
        pose.stretch = 0.75f + 0.05f * std::sin(30 * seconds);
        hold_tool(pose, alien.side, struck_angle);
        pose.mood = Mood::cheeky;
        break;
    case Act::taunting:
        pose.lean = 14 * std::sin(20 * seconds);
        pose.mood = Mood::cheeky;
        break;
    default:
        act_down(pose, alien, seconds);
    }
}

} // namespace oddjobs::dust_up
