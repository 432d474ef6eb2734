#include "oddjobs/jobs/dust_up/view/hud.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/view/strip_map.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::Align;
using benday::centred;
using benday::outlined;

constexpr float cup_radius = 19;
constexpr float badge_width = 88;
constexpr float bar_height = 22;
constexpr float team_width = 186;
constexpr float upper_row = 21; ///< From the top of the band.
constexpr float lower_row = 57;

} // namespace

Hud::Hud(const State& state, const benday::Options& options, std::span<const Figure> figures)
    : state_(state), options_(options), figures_(figures), score_(Score::of(options)) {}

void Hud::advance(std::span<const Event> events, int ticks) {
    for (const Event& event : events) {
        stretch_began_at_ = event.what == Happening::stretch_began ? ticks : stretch_began_at_;
        emptied_at_ = event.what == Happening::emptied ? ticks : emptied_at_;
    }
}

void Hud::draw(const benday::Frame& frame, const Rect& band, int middle, Moment moment) const {
    Canvas& canvas = frame.canvas;
    const float reach = std::round(std::min(band.size.x / 2 - team_width - 16, 430.0f));
    const Canvas::Scope placed = canvas.place({.at = {band.centre().x, band.corner.y}});
    draw_team(frame, 0, {{-reach - team_width - 8, 0}, {team_width, band.size.y}});
    draw_team(frame, 1, {{reach + 8, 0}, {team_width, band.size.y}});
    draw_strip_map(canvas, state_, figures_, middle, centred({0, lower_row}, {2 * reach, 32}));
    if (const std::string words = news(frame.locale, moment); !words.empty()) {
        const float throb = moment.may_flash ? 0.015f * std::sin(12 * moment.seconds()) : 0;
        const Canvas::Scope pinned = canvas.place({.at = {0, lower_row}, .scale = 1 + throb});
        canvas.card(centred({}, {2 * reach, 34}), {.fill = palette::yellow, .shadow = 0});
        canvas.text(words, {}, Align::centre, {.size = 25, .room = 2 * reach - 16});
    }

    if (frame.shows_score) {
        const Canvas::Scope racing = canvas.place({.at = {0, upper_row}});
        draw_meters(frame, reach, moment);
    }
}

void Hud::draw_meters(const benday::Frame& frame, float reach, Moment moment) const {
    Canvas& canvas = frame.canvas;
    for (const Side side : both_sides) {
        draw_meter(frame, side, reach, moment);
    }
    canvas.card(centred({}, vec2{2 * cup_radius}),
                {.fill = state_.is_last_stretch ? palette::red : palette::paper,
                 .shadow = 0,
                 .corner = cup_radius});
    if (state_.is_last_stretch) {
        canvas.text("×2", {}, Align::centre, outlined(22));
    } else {
        canvas.icon("trophy", {0, 1}, 28);
    }
}

/// Its side and its wins, and under them each seat with its trap, which is faint until it is ready.
void Hud::draw_team(const benday::Frame& frame, int team, const Rect& area) const {
    Canvas& canvas = frame.canvas;
    const Side side = score_.side_of(team);
    const Rect tag = centred(area.corner + vec2{60, upper_row}, {120, 32});
    canvas.card(tag, {.fill = colour_of(side), .shadow = 0});
    canvas.text(side_name(frame.locale, side), tag.centre(), Align::centre, outlined(23, 112));
    const int cups = frame.has_banner ? 0 : rounds_in_a_match / 2 + 1;
    for (int win = 0; win < cups; ++win) {
        const Canvas::Scope faded =
            canvas.place({.opacity = win < score_.wins.at(team) ? 1 : 0.2f});
        canvas.icon("trophy", area.corner + vec2{140 + 28 * win, upper_row}, 28);
    }
    const bool is_crowded = teams_of(options_).seats_of(team).count() > 2;
    vec2 place = area.corner + vec2{27, lower_row};
    for (int seat = 0; seat < state_.seats(); ++seat) {
        if (team_of(options_, seat) != team) {
            continue;
        }
        const std::optional<int> rung = rung_of(options_);
        if (rung && seat == rival_seat(options_) && !frame.people.at(seat)) {
            canvas.text(frame.locale.text(rival_key(*rung)), place - vec2{27, 0}, Align::left,
                        outlined(19, 150));
            place.x += 100;
        } else {
            draw_seat_tag(frame, {.seat = seat, .room = 58, .height = 24}, place);
        }
        if (state_.terms.has(Feature::tricks) && !is_crowded) {
            const bool is_ready = state_.aliens[seat].trap_rest_ticks == 0;
            const Canvas::Scope faded = canvas.place({.opacity = is_ready ? 1 : 0.25f});
            canvas.icon(trap_icon(side), place + vec2{44, 0}, 28);
        }
        place.x += is_crowded ? 65 : 94;
    }
}

/// It runs from its badge, which says how full it is, to the cup. A notch marks the last stretch.
void Hud::draw_meter(const benday::Frame& frame, Side side, float reach, Moment moment) const {
    Canvas& canvas = frame.canvas;
    const float outward = side == score_.side_of(0) ? -1 : 1;
    const float length = reach - badge_width - cup_radius + 8;
    const float full = share_of(state_.meters.at(index_of(side)), full_meter(state_));
    const auto place_of = [&](float share) {
        return vec2{outward * (cup_radius - 4 + length * (1 - share)), 0};
    };
    const float gulp = side == Side::tidy ? benday::hop(moment.since(emptied_at_) / 30) : 0;
    const float flash = state_.is_last_stretch ? 0.2f + 0.2f * std::sin(10 * moment.seconds()) : 0;

    canvas.fill(centred(place_of(0.5f), {length, bar_height}), palette::paper);
    canvas.fill(centred(place_of(full / 2), {length * full, bar_height}),
                mix(colour_of(side), palette::white, std::max(gulp, moment.may_flash ? flash : 0)));
    canvas.fill(centred(place_of(share_of(state_.tuning.stretch_percent, 100)), {2, bar_height}),
                palette::red);
    canvas.fill(centred(place_of(full), {3, bar_height}), palette::ink);

    const Canvas::Scope placed =
        canvas.place({.at = {outward * (reach - badge_width / 2), 0}, .scale = 1 + 0.3f * gulp});
    canvas.card(centred({}, {badge_width, 32}),
                {.fill = colour_of(side), .shadow = 0, .corner = 10});
    canvas.icon(side_icon(side), {-27, 0}, 24);
    canvas.text(frame.locale.text("DUST_PERCENT", {{"PERCENT", percent_of(state_, side)}}), {13, 0},
                Align::centre, outlined(21));
}

std::string Hud::news(const benday::Locale& locale, Moment moment) const {
    constexpr float news_ticks = benday::to_ticks(2.5f);
    const Conditions& conditions = state_.conditions;
    if (state_.winner) {
        return "";
    }
    if (moment.since(stretch_began_at_) < news_ticks) {
        return locale.text("DUST_LAST_STRETCH");
    }
    if (conditions.phase == Conditions::Phase::warning) {
        return locale.text(twist_key(conditions.twist) + "_WARNING");
    }
    return "";
}

} // namespace oddjobs::dust_up
