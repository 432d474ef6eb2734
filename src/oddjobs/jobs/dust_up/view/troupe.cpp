#include "oddjobs/jobs/dust_up/view/troupe.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"
#include "oddjobs/jobs/dust_up/view/acting.hpp"
#include "oddjobs/jobs/dust_up/view/gauges.hpp"
#include "oddjobs/jobs/dust_up/view/pieces_view.hpp"

#include <cmath>
#include <numbers>

namespace oddjobs::dust_up {
namespace {

constexpr float drawn_size = 1.15f; ///< So that an alien stands out from the furniture.
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

Mood mood_of(const State& state, int seat, int ticks) {
    constexpr int between_blinks = 190;
    const Alien& alien = state.aliens.at(seat);
    if (state.winner) {
        return state.winner == alien.side ? Mood::glad : Mood::sad;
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
        const vec2 at{54 * std::cos(angle), -118 + 12 * std::sin(angle)};
        brush.draw("bits", layer, colour, {.at = at});
    }
}

/// The floor that a strike will cover, which fills as it comes.
void draw_danger(const Brush& brush, const State& state, const Alien& alien) {
    const auto facing = static_cast<float>(alien.facing);
    const float reach = static_cast<float>(weapon_of(state, alien).reach) / 10;
    const Canvas::Scope placed = brush.canvas.place({.at = {facing * reach / 2, 6}});
    draw_bar(brush, reach, facing * share_of(alien.act_ticks, alien.act_length), palette::red);
}

} // namespace

Troupe::Troupe(const State& state, std::span<const Figure> figures)
    : state_(state), figures_(figures) {
    for (const Alien& alien : state.aliens) {
        actors_.push_back({.at = alien.at});
    }
}

void Troupe::advance(std::span<const Event> events, int ticks) {
    constexpr float radians_a_millimetre = full_turn / 1900;
    const benday::Ring& ring = state_.house.ring;
    for (std::size_t seat = 0; seat < actors_.size(); ++seat) {
        Actor& actor = actors_[seat];
        const Alien& alien = state_.aliens[seat];
        actor.last_step = {ring.gap(actor.at.x, alien.at.x), alien.at.y - actor.at.y};
        actor.at = alien.at;
        actor.gait += static_cast<float>(std::abs(alien.velocity.x)) * radians_a_millimetre;

        const float swept = -0.3f * static_cast<float>(alien.velocity.x * alien.facing);
        actor.sway_speed = 0.82f * actor.sway_speed + 0.12f * (swept - actor.sway);
        actor.sway += actor.sway_speed;
    }
    for (const Event& event : events) {
        if (event.what == Happening::landed) {
            actors_.at(event.seat).landed_at = ticks;
            actors_.at(event.seat).sway_speed += 14;
        } else if (event.what == Happening::vacuumed) {
            actors_.at(event.seat).vacuumed_at = ticks;
        }
    }
}

vec2 Troupe::nudge_of(int seat, float blend) const {
    return vec2{actors_.at(seat).last_step} * (blend - 1);
}

void Troupe::draw(const Sight& sight, Moment moment, benday::SeatSet seats) const {
    constexpr int radius = 2600;
    for (const bool is_in_front : {false, true}) {
        for (int seat = 0; seat < state_.seats(); ++seat) {
            if (seats[seat] == is_in_front) {
                sight.at(
                    state_.aliens.at(seat).at, radius,
                    [&] { draw_actor(sight.brush, seat, moment); }, nudge_of(seat, moment.blend));
            }
        }
    }
}

Pose Troupe::pose_of(int seat, Moment moment) const {
    const Alien& alien = state_.aliens.at(seat);
    const Actor& actor = actors_.at(seat);
    const int speed = state_.winner ? 0 : std::abs(alien.velocity.x);
    const float pace = 1.4f * share_of(speed, 140);
    const float breath = std::sin(3 * moment.seconds() + static_cast<float>(seat));
    Pose pose{.facing = static_cast<float>(alien.facing),
              .mood = mood_of(state_, seat, moment.ticks),
              .lean = 9 * pace,
              .sway = actor.sway + 4 * breath,
              .bag = share_of(alien.bag, state_.tuning.bag_size),
              .vacuums = alien.act == Act::none && moment.since(actor.vacuumed_at) < 30};
    pose.halo = alien.is_open() || alien.is_down() ? std::optional(palette::white) : std::nullopt;
    if (state_.conditions.is_weightless) {
        pose.stride = 35 * std::sin(9 * moment.seconds());
        pose.tumble = 35 * pace + 10 * breath;
    } else if (alien.is_standing) {
        pose.stride = 52 * std::min(pace, 1.0f) * std::sin(actor.gait);
        pose.bob = 9 * pace * std::abs(std::cos(actor.gait));
        pose.tool = 9 * pace * std::sin(actor.gait);
        pose.stretch = 1 + 0.02f * breath - 0.22f * benday::hop(moment.since(actor.landed_at) / 11);
    } else {
        pose.stride = actor.last_step.y > 0 ? -38 : 30;
        pose.stretch = 1 + std::min(static_cast<float>(std::abs(actor.last_step.y)) / 1300, 0.18f);
    }
    if (!state_.winner) {
        act_out(pose, state_, alien, moment);
    }
    return pose;
}

/// One who cannot be hit just now is pale.
void Troupe::draw_actor(const Brush& brush, int seat, Moment moment) const {
    const Alien& alien = state_.aliens.at(seat);
    const Figure& figure = figures_[seat];
    if (alien.act == Act::in_tube) {
        brush.draw("gadgets", "capsule", skin_of(figure),
                   {.at = {0, -60 - 150 * benday::hop(share_of(alien.act_ticks, alien.act_length))},
                    .tilt = 10 * std::sin(30 * moment.seconds())});
        return;
    }
    if (alien.is_standing) {
        brush.draw("alien", "shadow");
    }
    if (alien.act == Act::winding_up && !state_.winner) {
        draw_danger(brush, state_, alien);
    }
    if (alien.boost_ticks > 0 || alien.act == Act::rolling) {
        const vec2 last_step = vec2{actors_.at(seat).last_step} * vec2{0.1f, -0.1f};
        for (const float ticks_ago : {6.0f, 3.0f}) {
            brush.draw("breeds", breed_names.at(figure.outfit.breed),
                       alien.boost_ticks > 0 ? palette::yellow : palette::white,
                       {.at = -ticks_ago * last_step, .opacity = 1.5f / ticks_ago});
        }
    }
    const bool is_guarded = alien.guarded_ticks > 0 && !alien.is_down() && !state_.winner;
    {
        const Canvas::Scope placed = brush.canvas.place(
            {.at = {0, alien.act == Act::swallowed ? -105 : 0},
             .scale = drawn_size,
             .opacity = is_guarded ? 0.7f + 0.2f * std::sin(14 * moment.seconds()) : 1});
        draw_alien(brush, figure, pose_of(seat, moment));
    }
    draw_signs(brush, seat, moment);
}

/// What the alien carries, and what has befallen it.
void Troupe::draw_signs(const Brush& brush, int seat, Moment moment) const {
    const Alien& alien = state_.aliens.at(seat);
    const auto facing = static_cast<float>(alien.facing);
    const float done = share_of(alien.act_ticks, alien.act_length);
    if (const int toy = toy_held_by(state_, seat); toy != nothing) {
        const vec2 held = alien.act == Act::throwing ? vec2{-40 - 40 * done, -130} : vec2{-34, -40};
        draw_toy(brush, toy, {.at = held * vec2{facing, 1}, .squeeze = facing});
    }
    if (alien.act == Act::winding_up || alien.act == Act::throwing) {
        brush.draw("gadgets", "alert", palette::red,
                   {.at = {facing * 75, -150},
                    .tilt = 10 * facing,
                    .scale = 1.2f * benday::overshoot(4 * done)});
    } else if (alien.act == Act::heaving) {
        const Canvas::Scope placed = brush.canvas.place({.at = {0, -8}});
        draw_bar(brush, 70, done, palette::yellow);
    } else if (alien.act == Act::stuck) {
        brush.draw("gadgets", "slime-strands", palette::ink, {.at = {0, 8}});
    } else if (alien.act == Act::stunned || alien.act == Act::tripped) {
        draw_orbit(brush, "sparkle", palette::yellow, 3, moment.seconds());
    }
    draw_orbit(brush, "bead", colour_of(alien.side), alien.bubbles, -0.5f * moment.seconds());
}

} // namespace oddjobs::dust_up
