#include "oddjobs/jobs/dust_up/view/troupe.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddjobs::dust_up {
namespace {

constexpr float view_height = 5900; ///< Of the house, in any view.
constexpr int lowest_camera = 2050; ///< It leaves room for the meters under the lower floor.
constexpr int camera_climb = 800;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Both floors stay in view, with more room on the alien's own.
ivec2 camera_goal(const Alien& alien) {
    constexpr int lookahead = 700;
    const int height = std::min(alien.at.y, upper_floor);
    return {alien.at.x + alien.facing * lookahead,
            lowest_camera + camera_climb * height / upper_floor};
}

/// Back through the wind-up, down with the blow, and then slowly to rest.
void pose_swing(Pose& pose, const Tuning& tuning, float ticks_in) {
    constexpr float raised = -125;
    constexpr float struck = 32;
    const auto wind_up = static_cast<float>(tuning.wind_up_ticks);
    if (ticks_in < wind_up) {
        const float share = 0.5f + 0.5f * ticks_in / wind_up;
        pose.tool = glm::mix(pose.tool, raised, share);
        pose.lean -= 14 * share;
        pose.stretch *= 1 + 0.1f * share;
        return;
    }
    const float after = (ticks_in - wind_up) / (static_cast<float>(tuning.swing_ticks) - wind_up);
    const float rested = benday::ease_in_out(after);
    pose.tool = glm::mix(struck, pose.tool, rested);
    pose.lean += 16 * (1 - rested);
    pose.stretch *= 1 - 0.1f * (1 - rested);
    pose.swishes = after < 0.3f;
}

Mood mood_of(const State& state, int seat, int ticks) {
    constexpr int between_blinks = 190;
    const Alien& alien = state.aliens.at(seat);
    if (state.winner) {
        return state.winner == alien.side ? Mood::glad : Mood::sad;
    }
    if (alien.dizzy_ticks > 0) {
        return Mood::dizzy;
    }
    if (alien.boost_ticks > 0) {
        return Mood::wired;
    }
    return (ticks + 47 * (seat + 1)) % between_blinks < 7 ? Mood::blinking : Mood::calm;
}

/// Stars or bubbles that circle the head.
void draw_orbit(const Brush& brush, std::string_view layer, Colour colour, int count,
                float seconds) {
    for (int index = 0; index < count; ++index) {
        const float angle = 5 * seconds + full_turn * static_cast<float>(index) / count;
        const vec2 at{54 * std::cos(angle), -128 + 12 * std::sin(angle)};
        brush.draw("bits", layer, colour, {.at = at});
    }
}

} // namespace

Troupe::Troupe(const State& state) : state_(state) {
    for (const Alien& alien : state.aliens) {
        actors_.push_back({.at = alien.at, .camera = camera_goal(alien)});
    }
}

void Troupe::advance(std::span<const Event> events, int ticks) {
    constexpr float radians_a_millimetre = full_turn / 1900;
    constexpr ivec2 camera_lag{9, 12};
    const benday::Ring& ring = state_.house.ring;
    for (std::size_t seat = 0; seat < actors_.size(); ++seat) {
        Actor& actor = actors_[seat];
        const Alien& alien = state_.aliens[seat];
        actor.last_step = {ring.gap(actor.at.x, alien.at.x), alien.at.y - actor.at.y};
        actor.at = alien.at;
        actor.gait += static_cast<float>(std::abs(actor.last_step.x)) * radians_a_millimetre;

        const float swept = -0.3f * static_cast<float>(actor.last_step.x * alien.facing);
        actor.sway_speed = 0.82f * actor.sway_speed + 0.12f * (swept - actor.sway);
        actor.sway += actor.sway_speed;

        const ivec2 goal = camera_goal(alien);
        actor.camera_step =
            ivec2{ring.gap(actor.camera.x, goal.x), goal.y - actor.camera.y} / camera_lag;
        actor.camera += actor.camera_step;
        actor.camera.x = ring.wrap(actor.camera.x);
    }
    for (const Event& event : events) {
        if (event.what == Happening::landed) {
            actors_.at(event.seat).landed_at = ticks;
            actors_.at(event.seat).sway_speed += 14;
        }
    }
}

benday::RingLens Troupe::lens_for(int seat, const Rect& area, float blend) const {
    const Actor& actor = actors_.at(seat);
    return {.ring = state_.house.ring,
            .area = area,
            .scale = area.size.y / view_height,
            .centre = actor.camera.x,
            .drift = vec2{0, actor.camera.y} - vec2{actor.camera_step} * (1 - blend)};
}

benday::RingLens Troupe::close_lens_for(int seat, const Rect& area, float blend) const {
    constexpr float close_height = 3600;
    constexpr float above_floor = 750;
    benday::RingLens lens = lens_for(seat, area, blend);
    const float climbed = (lens.drift.y - lowest_camera) / camera_climb;
    lens.scale = area.size.y / close_height;
    lens.drift.y = above_floor + climbed * upper_floor;
    return lens;
}

vec2 Troupe::nudge_of(int seat, float blend) const {
    return vec2{actors_.at(seat).last_step} * (blend - 1);
}

void Troupe::draw(const Sight& sight, Moment moment, int own_seat) const {
    constexpr int radius = 2200;
    const auto seats = static_cast<int>(actors_.size());
    for (int turn = 1; turn <= seats; ++turn) {
        const int seat = (own_seat + turn) % seats;
        sight.at(
            state_.aliens.at(seat).at, radius, [&] { draw_actor(sight.brush, seat, moment); },
            nudge_of(seat, moment.blend));
    }
}

Pose Troupe::pose_of(int seat, Moment moment) const {
    const Alien& alien = state_.aliens.at(seat);
    const Actor& actor = actors_.at(seat);
    const float pace = std::min(static_cast<float>(std::abs(actor.last_step.x)) / 100, 1.4f);
    const float breath = std::sin(3 * moment.seconds() + static_cast<float>(seat));
    Pose pose{.side = alien.side,
              .seat = seat,
              .facing = static_cast<float>(alien.facing),
              .mood = mood_of(state_, seat, moment.ticks),
              .lean = 9 * pace,
              .sway = actor.sway + 4 * breath,
              .tool = resting_tool(alien.side)};
    if (alien.is_standing) {
        pose.stride = 52 * std::min(pace, 1.0f) * std::sin(actor.gait);
        pose.bob = 9 * pace * std::abs(std::cos(actor.gait));
        pose.tool += 9 * pace * std::sin(actor.gait);
        pose.stretch = 1 + 0.02f * breath - 0.22f * benday::hop(moment.since(actor.landed_at) / 11);
    } else {
        pose.stride = actor.last_step.y > 0 ? -38 : 30;
        pose.stretch = 1 + std::min(static_cast<float>(std::abs(actor.last_step.y)) / 1300, 0.18f);
    }
    if (alien.dizzy_ticks > 0) {
        pose.lean = 12 * std::sin(16 * moment.seconds());
    } else if (alien.swing_ticks > 0 && !state_.winner) {
        const int ticks_in = state_.tuning.swing_ticks - alien.swing_ticks;
        pose_swing(pose, state_.tuning, static_cast<float>(ticks_in));
    }
    return pose;
}

void Troupe::draw_actor(const Brush& brush, int seat, Moment moment) const {
    const Alien& alien = state_.aliens.at(seat);
    const Pose pose = pose_of(seat, moment);
    if (alien.is_standing) {
        brush.draw("alien", "shadow");
    }
    if (alien.boost_ticks > 0) {
        const vec2 last_step = vec2{actors_.at(seat).last_step} * vec2{0.1f, -0.1f};
        for (const float ticks_ago : {6.0f, 3.0f}) {
            brush.draw("alien", "body", palette::yellow,
                       {.at = -ticks_ago * last_step, .opacity = 1.5f / ticks_ago});
        }
    }
    draw_alien(brush, pose);
    if (alien.dizzy_ticks > 0) {
        draw_orbit(brush, "sparkle", palette::yellow, 3, moment.seconds());
    }
    draw_orbit(brush, "bead", colour_of(alien.side), alien.bubbles, -0.5f * moment.seconds());
}

} // namespace oddjobs::dust_up
