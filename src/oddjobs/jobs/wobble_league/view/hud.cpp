#include "oddjobs/jobs/wobble_league/view/hud.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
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
using benday::Rect;

int seconds_left(const State& state) {
    return (std::max(state.ticks_left(), 0) + benday::ticks_per_second - 1) /
           benday::ticks_per_second;
}

/// What the referee calls out, and for how many ticks.
struct Call {
    Happening what{};
    std::string_view key;
    int ticks = 100;
};

constexpr std::array calls{Call{Happening::goal, "WOBBLE_GOAL", 126},
                           Call{Happening::round_won, "WOBBLE_ROUND"},
                           Call{Happening::banked, "WOBBLE_BANKED", 70},
                           Call{Happening::sudden_death, "WOBBLE_SUDDEN_DEATH"},
                           Call{Happening::kicked_off, "COUNTDOWN_GO", 40},
                           Call{Happening::clapperboard, "WOBBLE_ACTION", 60}};

const Call* call_for(Happening what) {
    const auto* const call = std::ranges::find(calls, what, &Call::what);
    return call == calls.end() ? nullptr : call;
}

/// Who it is about, under the call.
std::string caption_for(const Frame& frame, const State& state, const Event& call) {
    if (call.what == Happening::goal && call.seat != nobody) {
        const std::string scorer = player_name(frame.locale, state, audience_of(frame), call.seat);
        return state.team_of(call.seat) == call.team
                   ? scorer
                   : frame.locale.text("WOBBLE_OWN_GOAL", {{"NAME", scorer}});
    }
    if (call.what == Happening::round_won) {
        return call.team == nobody ? frame.locale.text("WOBBLE_DRAW")
                                   : team_name(frame.locale, state, call.team);
    }
    return "";
}

} // namespace

Hud::Hud(const State& state, const SportView& sport)
    : state_(state), sport_(sport), seconds_left_{seconds_left(state)} {
    for (std::size_t team = 0; team < points_.size(); ++team) {
        points_.at(team).value = state.points.at(team);
    }
}

void Hud::advance(std::span<const Event> events) {
    for (std::size_t team = 0; team < points_.size(); ++team) {
        points_.at(team).follow(state_.points.at(team));
    }
    seconds_left_.follow(seconds_left(state_));
    ++ticks_since_call_;
    for (const Event& event : events) {
        const bool is_drowned =
            event.what == Happening::clapperboard && state_.phase != Phase::play;
        if (call_for(event.what) != nullptr && !is_drowned) {
            call_ = event;
            ticks_since_call_ = 0;
        }
    }
}

void Hud::draw(const Frame& frame) const {
    draw_scoreboard(frame);
    draw_twist(frame);
    if (!frame.has_banner) {
        draw_reminder(frame);
    }
    draw_call(frame);
}

/// In the top left corner: the clock, each team's points, and under them the sport's own news.
void Hud::draw_scoreboard(const Frame& frame) const {
    constexpr int hurry_seconds = 10;
    constexpr vec2 clock{96, 50};
    Canvas& canvas = frame.canvas;
    const Canvas::Scope corner = canvas.place({.at = {18, 16}});
    const int teams = state_.fixture.team_count();
    const vec2 chip{teams > 2 ? 54 : 78, clock.y};
    const bool hurries = seconds_left_.value <= hurry_seconds;
    {
        const Canvas::Scope placed =
            canvas.place({.at = clock / 2.0f,
                          .tilt = -1.5f,
                          .scale = hurries && frame.shake ? seconds_left_.scale() : 1});
        canvas.card(
            centred({}, clock),
            {.fill = hurries ? palette::yellow : palette::paper, .shadow = 4, .see_through = true});
        canvas.text(benday::minutes_and_seconds(seconds_left_.value), {}, Align::centre,
                    {.size = 34});
    }
    if (!frame.shows_score) {
        return;
    }
    float left = clock.x;
    for (int team = 0; team < teams; ++team) {
        left += 7;
        const Canvas::Scope placed =
            canvas.place({.at = vec2{left, 0} + chip / 2.0f, .scale = points_.at(team).scale()});
        canvas.card(centred({}, chip),
                    {.fill = team_colour(team), .shadow = 4, .corner = 10, .see_through = true});
        canvas.text(score_text(state_, team), {}, Align::centre, benday::outlined(34));
        if (state_.leader() == team) {
            canvas.icon("star_won", chip * vec2{0.42f, -0.42f}, 24);
        }
        left += chip.x;
    }
    const Canvas::Scope below = canvas.place({.at = {0, clock.y + 2}});
    if (state_.is_sudden_death()) {
        draw_status_line(frame, sudden_death_rule(frame.locale, state_), palette::yellow);
    } else {
        sport_.draw_status(frame, left);
    }
}

void Hud::draw_twist(const Frame& frame) const {
    if (state_.fixture.twist.empty()) {
        return;
    }
    const std::array<benday::LabelPart, 1> parts{
        {{.icon = twist_icon(state_.fixture.twist),
          .text = twist_name(frame.locale, state_.fixture.twist)}}};
    const float width = row_width(frame.canvas, parts) + 26;
    const Canvas::Scope placed =
        frame.canvas.place({.at = {frame.canvas.size().x - width - 20, 18}, .tilt = 1});
    frame.canvas.card({.size = {width, 44}}, {.shadow = 4, .see_through = true});
    draw_row(frame.canvas, parts, {13, 22});
}

/// The people's buttons for the first seconds, on one line that shows each person's in turn.
void Hud::draw_reminder(const Frame& frame) const {
    constexpr float shown_for = 10;
    const float seconds = static_cast<float>(state_.tick) * benday::seconds_per_tick;
    std::vector<std::pair<int, benday::ButtonNames>> people;
    for (int seat = 0; seat < state_.fixture.teams.seats; ++seat) {
        if (const std::optional<benday::ButtonNames>& names = frame.people.at(seat)) {
            people.emplace_back(seat, *names);
        }
    }
    if (seconds == 0 || seconds >= shown_for || people.empty()) {
        return;
    }
    const auto& [seat, names] = people.at(
        static_cast<std::size_t>(seconds / shown_for * static_cast<float>(people.size())));
    std::vector<benday::LabelPart> parts = moves_for(frame.locale, names);
    parts.insert(parts.begin(), {.text = seat_name(frame, seat)});
    Canvas& canvas = frame.canvas;
    const float width = row_width(canvas, parts);
    const Canvas::Scope placed =
        canvas.place({.at = {canvas.size().x / 2, canvas.size().y - 28},
                      .opacity = benday::ease_in_out(3 * std::min(seconds, shown_for - seconds))});
    canvas.card(centred({}, {width + 28, 36}), {.shadow = 3, .see_through = true});
    draw_row(canvas, parts, {-width / 2, 0});
}

/// A call that stops play is large. Any other keeps to the top edge, since play goes on under it.
void Hud::draw_call(const Frame& frame) const {
    const Call* call = call_for(call_.what);
    if (call == nullptr || ticks_since_call_ >= call->ticks || state_.is_over) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const float life =
        (static_cast<float>(ticks_since_call_) + frame.blend) / static_cast<float>(call->ticks);
    const bool is_large = call_.what == Happening::goal || call_.what == Happening::round_won;
    const Canvas::Scope placed =
        canvas.place({.at = {canvas.size().x * 0.55f, is_large ? 92 : 62},
                      .tilt = -4,
                      .scale = benday::overshoot(life * 7) * benday::ease_in_out((1 - life) * 8)});
    const Colour colour = call_.team == nobody ? palette::yellow : team_colour(call_.team);
    draw_burst(canvas, frame.locale.text(call->key), colour, is_large ? 54 : 34);
    if (const std::string caption = caption_for(frame, state_, call_); !caption.empty()) {
        const Rect card = centred({0, 76}, canvas.measure(caption, {.size = 30}) + vec2{32, 12});
        canvas.card(card, {.see_through = true});
        canvas.text(caption, card.centre(), Align::centre, {.size = 30});
    }
}

} // namespace oddjobs::wobble_league
