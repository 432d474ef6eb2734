#include "oddjobs/jobs/wobble_league/view/hud.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Frame;
using benday::outlined;
using benday::Rect;

constexpr vec2 clock_size{112, 54};
constexpr int hurry_seconds = 10;

int seconds_left(const State& state) {
    return (state.ticks_left() + benday::ticks_per_second - 1) / benday::ticks_per_second;
}

float outward(int team) {
    return team == 0 ? -1 : 1;
}

/// People's animals are named. In Sumo, stars show how many knocks each has taken.
void draw_tag(const Frame& frame, const Field& field, int seat, vec2 at) {
    constexpr int most_stars = 4;
    Canvas& canvas = frame.canvas;
    const Animal& animal = field.animals.at(seat);
    const Canvas::Scope placed = canvas.place({.at = at});
    if (frame.people.at(seat)) {
        canvas.shape({{-9, -4}, {9, -4}, {0, 9}}, {.fill = team_colour(animal.team), .shadow = 0});
        const Rect chip = centred({0, -14}, {46, 26});
        canvas.card(chip, {.fill = team_colour(animal.team), .shadow = 0, .corner = 9});
        canvas.text(seat_name(frame.locale, seat), chip.centre(), Align::centre, outlined(20));
    }
    const int stars = std::min(animal.knocks_taken, most_stars);
    for (const float x : art::spread(stars, 20.0f * static_cast<float>(stars))) {
        canvas.icon("star_won", {x, frame.people.at(seat) ? -40 : 0}, 22);
    }
}

} // namespace

Hud::Hud(const State& state)
    : state_(state), points_{{{state.points[0]}, {state.points[1]}}},
      seconds_left_{seconds_left(state)} {}

void Hud::advance(std::span<const Event> events) {
    points_[0].follow(state_.points[0]);
    points_[1].follow(state_.points[1]);
    seconds_left_.follow(seconds_left(state_));
    ++ticks_since_call_;
    for (const Event& event : events) {
        if (event.what == Happening::goal || event.what == Happening::sudden_death) {
            call_ = event.what == Happening::goal ? "WOBBLE_GOAL" : "WOBBLE_SUDDEN_DEATH";
        } else if (event.what == Happening::kicked_off) {
            call_ = "COUNTDOWN_GO";
        } else {
            continue;
        }
        call_team_ = event.team;
        ticks_since_call_ = 0;
    }
}

void Hud::draw(const Frame& frame, const benday::Viewport& viewport, const Troupe& troupe) const {
    if (frame.labels) {
        draw_tags(frame, viewport, state_, troupe);
    }
    {
        const Canvas::Scope placed = frame.canvas.place({.at = {frame.canvas.size().x / 2, 42}});
        if (state_.fixture.sport == Sport::paint_ball) {
            draw_paint_shares(frame);
        } else {
            draw_points(frame);
        }
        draw_clock(frame);
    }
    draw_reminder(frame);
    draw_call(frame);
}

void Hud::draw_clock(const Frame& frame) const {
    Canvas& canvas = frame.canvas;
    const bool hurries = seconds_left_.value <= hurry_seconds;
    if (state_.is_sudden_death()) {
        const std::string words = sudden_death_rule(frame.locale, state_);
        const Rect card = centred({0, 52}, canvas.measure(words, {.size = 20}) + vec2{24, 10});
        canvas.card(card, {.fill = palette::yellow, .shadow = 3, .see_through = true});
        canvas.text(words, card.centre(), Align::centre, {.size = 20});
    }
    const float swell = hurries && frame.shake ? seconds_left_.scale() : 1;
    const Canvas::Scope placed = canvas.place({.tilt = -1.5f, .scale = swell});
    canvas.card(centred({}, clock_size),
                {.fill = hurries ? palette::yellow : palette::paper, .see_through = true});
    canvas.text(benday::minutes_and_seconds(seconds_left_.value), {}, Align::centre, {.size = 38});
}

/// Each team's bar grows outward from the clock, and the leader's figure wears a star.
void Hud::draw_paint_shares(const Frame& frame) const {
    constexpr vec2 bar{210, 28};
    constexpr vec2 badge{86, 44};
    constexpr float full_at = 0.7f;
    Canvas& canvas = frame.canvas;
    const std::array<int, 2> score = state_.score();
    const std::array figures{score_text(frame.locale, state_, 0, false),
                             score_text(frame.locale, state_, 1, false)};
    for (int team = 0; team < 2; ++team) {
        const float way = outward(team);
        const float share = std::min(share_painted(state_, team) / full_at, 1.0f);
        const float start = clock_size.x / 2;
        canvas.card(centred({way * (start + bar.x / 2), 0}, bar + vec2{8, 0}),
                    {.shadow = 4, .see_through = true});
        canvas.fill(centred({way * (start + bar.x * share / 2), 0}, {bar.x * share, bar.y - 3}),
                    team_colour(team));
        const Rect card = centred({way * (start + bar.x + badge.x / 2), 0}, badge);
        canvas.card(card, {.fill = team_colour(team), .shadow = 4, .corner = 10});
        canvas.text(figures.at(team), card.centre(), Align::centre, outlined(28));
        if (score.at(team) > score.at(1 - team) && figures[0] != figures[1]) {
            canvas.icon("star_won", card.centre() + vec2{way * 46, -18}, 32);
        }
    }
}

void Hud::draw_points(const Frame& frame) const {
    constexpr vec2 badge{76, 62};
    Canvas& canvas = frame.canvas;
    for (int team = 0; team < 2; ++team) {
        const Canvas::Scope placed = canvas.place({.at = {outward(team) * 104, 0},
                                                   .tilt = 2 * outward(team),
                                                   .scale = points_.at(team).scale()});
        canvas.card(centred({}, badge), {.fill = team_colour(team), .corner = 10});
        canvas.text(std::to_string(points_.at(team).value), {}, Align::centre, outlined(44));
    }
}

/// Each person's buttons, for the first seconds.
void Hud::draw_reminder(const Frame& frame) const {
    constexpr float shown_for = 9;
    constexpr float row_height = 44;
    const float seconds = static_cast<float>(state_.tick) * benday::seconds_per_tick;
    if (seconds == 0 || seconds > shown_for) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const float shown = benday::ease_in_out(3 * std::min(seconds, shown_for - seconds));
    vec2 at{canvas.size().x / 2, canvas.size().y - 32};
    for (int seat = benday::most_seats - 1; seat >= 0; --seat) {
        if (const std::optional<benday::ButtonNames>& names = frame.people.at(seat)) {
            std::vector<benday::LabelPart> parts = moves_for(frame.locale, *names);
            parts.insert(parts.begin(), {.text = seat_name(frame.locale, seat)});
            const float width = row_width(canvas, parts);
            const Canvas::Scope placed = canvas.place({.at = at, .opacity = shown});
            canvas.card(centred({}, {width + 28, row_height - 8}),
                        {.shadow = 3, .see_through = true});
            draw_row(canvas, parts, {-width / 2, 0});
            at.y -= row_height;
        }
    }
}

void Hud::draw_call(const Frame& frame) const {
    const float ticks = call_ == "COUNTDOWN_GO" ? 40 : 100;
    const float life = (static_cast<float>(ticks_since_call_) + frame.blend) / ticks;
    if (life >= 1 || state_.is_over) {
        return;
    }
    const Canvas::Scope placed = frame.canvas.place(
        {.at = frame.canvas.size() * vec2{0.5f, 0.3f},
         .tilt = -5,
         .scale = benday::overshoot(life * 5) * benday::ease_in_out((1 - life) * 6)});
    draw_burst(frame.canvas, frame.locale.text(call_),
               call_team_ == nobody ? palette::yellow : team_colour(call_team_), 60);
}

void draw_tags(const Frame& frame, const benday::Viewport& viewport, const Field& field,
               const Troupe& troupe) {
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        const art::animals::Posture posture = troupe.posture(seat, frame.blend);
        const float head = std::max(posture.neck.back().y, posture.feet.y + 1.6f);
        const vec3 overhead = raised(on_ground(posture.feet), head + 1.35f);
        draw_tag(frame, field, seat, frame.canvas.project(viewport, overhead));
    }
}

void draw_baking(const Frame& frame, float progress) {
    Canvas& canvas = frame.canvas;
    const std::string words = frame.locale.text("WOBBLE_BAKING");
    const vec2 size{canvas.measure(words, {.size = 18}).x + 50, 32};
    const Rect card{{14, canvas.size().y - size.y - 14}, size};
    canvas.card(card, {.shadow = 3, .see_through = true});
    canvas.fill({card.corner + 2.0f, (size - 4.0f) * vec2{progress, 1}}, palette::yellow);
    canvas.icon("sun", card.corner + vec2{19, size.y / 2}, 24);
    canvas.text(words, card.corner + vec2{38, size.y / 2}, Align::left, {.size = 18});
}

} // namespace oddjobs::wobble_league
