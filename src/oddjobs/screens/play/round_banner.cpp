#include "oddjobs/screens/play/round_banner.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/screens/round_wording.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::SeatSet;
using benday::vec2;

constexpr float name_room = 96;
constexpr float score_room = 52;
constexpr float side_height = 32;

float side_width(const benday::Frame& frame, SeatSet side) {
    float width = score_room + 4;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        width += side[seat] ? width_of(frame, {.seat = seat, .room = name_room}) + 2 : 0;
    }
    return width;
}

/// From `left`, about the line y = 0.
void draw_side_score(const benday::Frame& frame, const benday::View& view, SeatSet side,
                     const Standings& standings, float left) {
    const int score = best_among(standings.side, side);
    const bool leads = score > best_among(standings.side, ~side);
    const float width = side_width(frame, side);
    frame.canvas.card(
        {{left, -side_height / 2}, {width, side_height}},
        {.fill = leads ? palette::yellow : palette::paper, .border = 2, .shadow = 3, .corner = 11});
    frame.canvas.text(std::to_string(score), {left + width - score_room / 2, 0}, Align::centre,
                      {.size = 25, .room = score_room - 4});
    left += 3;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (side[seat]) {
            const SeatTag tag{.seat = seat, .fill = view.colour_of(seat), .room = name_room};
            draw_seat_tag(frame, tag, {left + width_of(frame, tag) / 2, 0});
            left += width_of(frame, tag) + 2;
        }
    }
}

void draw_scores(const benday::Frame& frame, const benday::View& view, const PartyRound& round,
                 const Standings& standings) {
    constexpr float gap = 9;
    std::vector<SeatSet> sides = sides_of(round);
    std::erase_if(sides, [&](SeatSet side) { return (side & round.contenders).none(); });
    float left = gap / 2;
    for (const SeatSet side : sides) {
        left -= (side_width(frame, side) + gap) / 2;
    }
    for (const SeatSet side : sides) {
        draw_side_score(frame, view, side, standings, left);
        left += side_width(frame, side) + gap;
    }
}

void draw_goal(const benday::Frame& frame, const PartyRound& round, int tick) {
    constexpr int hurry_ticks = benday::to_ticks(10);
    const int left = round.whistle_ticks - tick;
    std::vector<benday::LabelPart> parts{{.icon = std::string(round.kind().icon),
                                          .text = text_of(frame.locale, round.kind(), "_GOAL")}};
    if (round.kind().is_whistled) {
        parts.push_back({.icon = "par",
                         .text = benday::minutes_and_seconds((left + benday::ticks_per_second - 1) /
                                                             benday::ticks_per_second)});
    }
    const float width = row_width(frame.canvas, parts);
    const bool hurries = round.kind().is_whistled && left <= hurry_ticks;
    frame.canvas.card(
        centred({}, {std::ceil(width / 8) * 8 + 20, 34}),
        {.fill = hurries ? palette::orange : palette::white, .shadow = 3, .see_through = true});
    draw_row(frame.canvas, parts, {-width / 2, 0});
}

/// It shows a second early, as a warning.
void draw_handicap(const benday::Frame& frame, Card card, const benday::View& view, int tick) {
    const bool bites = is_biting(card.handicap, tick);
    if (!bites && !is_biting(card.handicap, tick + benday::to_ticks(1))) {
        return;
    }
    const Canvas::Scope faded = frame.canvas.place({.opacity = bites ? 1 : 0.55f});
    draw_thought(frame.canvas, icon_of(card.handicap),
                 point_over(frame, view, card.seat) + vec2{22, 10}, bites ? 1.1f : 0.7f);
}

} // namespace

void draw_round_banner(const benday::Frame& frame, const PartyRound& round,
                       const Standings& standings, const benday::View& view, int tick) {
    if (round.booking.card) {
        draw_handicap(frame, *round.booking.card, view, tick);
    }
    const Canvas::Scope placed =
        frame.canvas.place({.at = view.banner_spot(frame.canvas.size()) + vec2{0, 17}});
    draw_goal(frame, round, tick);
    const Canvas::Scope below = frame.canvas.place({.at = {0, 37}});
    draw_scores(frame, view, round, standings);
}

std::vector<SeatSet> sides_of(const PartyRound& round) {
    std::vector<SeatSet> sides;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (const SeatSet side = round.side_of(seat); std::ranges::count(sides, side) == 0) {
            sides.push_back(side);
        }
    }
    return sides;
}

vec2 point_over(const benday::Frame& frame, const benday::View& view, int seat) {
    constexpr vec2 over_head{0, -56};
    return glm::clamp(frame.units_of({.corner = view.place_of(seat)}).corner + over_head,
                      vec2{40, 90}, frame.canvas.size() - 40.0f);
}

} // namespace oddjobs
