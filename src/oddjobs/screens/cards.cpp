#include "oddjobs/screens/cards.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Frame;
using benday::Notice;
using benday::vec2;

constexpr int stamps_per_second = 3;
constexpr float margin = 24;
constexpr float head_height = 34;

/// Draws a card that comes up from below the picture, to rest with its middle at `x`.
void slide_page(Canvas& canvas, const NoticeCard& card, float x, float shown) {
    const float y = (canvas.size().y - card.room_below) / 2 + (1 - shown) * canvas.size().y;
    const Canvas::Scope slid = canvas.place({.at = {x, y}, .tilt = -1 + 9 * (1 - shown)});
    draw_notice(canvas, card);
}

benday::Colour colour_of(const benday::View& view, int seat) {
    return view.colour_of(seat).value_or(palette::seats.at(seat));
}

/// Where a view's overview lies, in the top right corner.
benday::Rect overview_room(Canvas& canvas) {
    constexpr float key_height = 70;
    const float width = std::clamp(canvas.size().x / 4, 280.0f, 320.0f);
    const vec2 size{width, width + key_height};
    return {{canvas.size().x - margin - size.x, margin}, size};
}

/// A card with a seat's name across its head.
void draw_named_card(const Frame& frame, const benday::View& view, int seat, vec2 size) {
    Canvas& canvas = frame.canvas;
    const std::string name = seat_name(frame.locale, seat, frame.people.at(seat).has_value());
    canvas.card({.size = size});
    canvas.card({.size = {size.x, head_height}}, {.fill = colour_of(view, seat), .shadow = 0});
    canvas.text(name, {size.x / 2, head_height / 2}, Align::centre,
                {.size = 23, .colour = palette::white, .outline = 2.2f});
}

void draw_credit(const Frame& frame, const benday::View& view, int seat, const Notice::Row& credit,
                 vec2 size) {
    Canvas& canvas = frame.canvas;
    draw_named_card(frame, view, seat, size);
    canvas.text(credit.value, {size.x / 2, (head_height + size.y) / 2}, Align::centre,
                {.size = 26, .room = size.x - 10});
    if (!credit.text.empty()) {
        const std::array<benday::LabelPart, 1> honour{{{.icon = credit.icon, .text = credit.text}}};
        const float width = row_width(canvas, honour);
        const Canvas::Scope pinned = canvas.place({.at = {size.x / 2, -19}, .tilt = -4});
        canvas.card(centred({}, {width + 18, 33}), {.fill = palette::yellow, .shadow = 3});
        draw_row(canvas, honour, {-width / 2, 0});
    }
}

/// Raises the seats' cards to the right of `left`: in one row, or in two on a narrow screen.
void draw_credits(const Frame& frame, const benday::View& view,
                  std::span<const Notice::Row> credits, float left, float seconds) {
    constexpr float card_height = 80;
    constexpr float row_height = card_height + 48;
    constexpr float narrowest_spacing = 130;
    constexpr float widest_spacing = 150;
    Canvas& canvas = frame.canvas;
    const float room = canvas.size().x - left - margin / 2;
    const bool fits_one_row = room >= benday::most_seats * narrowest_spacing;
    const int columns = fits_one_row ? benday::most_seats : benday::most_seats / 2;
    const float spacing = std::min(room / static_cast<float>(columns), widest_spacing);
    const auto seats = static_cast<int>(credits.size());
    const int last_row = (seats - 1) / columns;
    for (int seat = 0; seat < seats; ++seat) {
        const int rows_below = last_row - seat / columns;
        const float height = card_height + 80 + static_cast<float>(rows_below) * row_height;
        const float delay = 0.5f + 0.12f * static_cast<float>(seat);
        const vec2 corner{left + static_cast<float>(seat % columns) * spacing,
                          canvas.size().y + 50 - slide_in(frame, seconds - delay) * height};
        const Canvas::Scope placed =
            canvas.place({.at = corner, .tilt = seat % 2 == 0 ? -1.5f : 1.5f});
        draw_credit(frame, view, seat, credits[seat], {spacing - 14, card_height});
    }
}

} // namespace

float slide_in(const Frame& frame, float seconds) {
    constexpr float duration = 0.4f;
    return frame.shake ? benday::overshoot(seconds / duration) : 1;
}

void draw_notice(const Frame& frame, const NoticeCard& card, float shown) {
    slide_page(frame.canvas, card, frame.canvas.size().x / 2, shown);
}

void draw_notice_with_overview(const Frame& frame, const NoticeCard& card, const benday::View& view,
                               float shown) {
    Canvas& canvas = frame.canvas;
    const float page_width = size_of(canvas, card).x;
    float left = margin;
    benday::Rect room = overview_room(canvas);
    if (view.takes_pointer()) {
        // A board is dimmed, so nothing behind needs to be seen.
        constexpr vec2 largest{350, 418};
        room.size = {std::min(largest.x, canvas.size().x - page_width - 3 * margin), largest.y};
        left = (canvas.size().x - page_width - margin - room.size.x) / 2;
        room.corner = {left + page_width + margin,
                       (canvas.size().y - card.room_below - room.size.y) / 2};
    }
    slide_page(canvas, card, left + page_width / 2, shown);
    room.corner.x += (1 - shown) * canvas.size().x / 2;
    view.draw_overview(frame, room);
}

vec2 gap_beside_notice(Canvas& canvas, const NoticeCard& card) {
    constexpr float narrowest_gap = 280;
    const benday::Rect overview = overview_room(canvas);
    const float left = margin + size_of(canvas, card).x;
    if (overview.corner.x - left >= narrowest_gap) {
        return {(left + overview.corner.x) / 2, canvas.size().y / 2};
    }
    constexpr float under_overview = 90;
    return {(left + canvas.size().x) / 2, overview.corner.y + overview.size.y + under_overview};
}

bool is_stamp_due(int ticks) {
    constexpr int rows = 3;
    constexpr int apart = benday::ticks_per_second / stamps_per_second;
    return ticks > 0 && ticks <= rows * apart && ticks % apart == 0;
}

void draw_summary(const Frame& frame, const benday::View& view, const NoticeCard& card,
                  float seconds) {
    Canvas& canvas = frame.canvas;
    NoticeCard stamping = card;
    stamping.stamped = seconds * stamps_per_second - 1;
    const float page_width = size_of(canvas, card).x;
    const float page_left = std::max(canvas.size().x / 2 - page_width - 2 * margin, margin);
    slide_page(canvas, stamping, page_left + page_width / 2, slide_in(frame, seconds));

    draw_credits(frame, view, card.notice.credits, page_left + page_width + 1.5f * margin, seconds);
}

void draw_shout(const Frame& frame, const std::string& word, float life) {
    const float scale = benday::overshoot(life * 4) * benday::ease_in_out((1 - life) * 6);
    if (scale > 0) {
        const Canvas::Scope placed = frame.canvas.place(
            {.at = frame.canvas.size() * vec2{0.5f, 0.27f}, .tilt = -5, .scale = scale});
        draw_burst(frame.canvas, word, palette::yellow, 72);
    }
}

void draw_tally(const Frame& frame, const benday::View& view,
                const std::array<int, benday::most_seats>& counts) {
    Canvas& canvas = frame.canvas;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const int count = counts.at(seat);
        const bool leads = count > 0 && count == std::ranges::max(counts);
        const Canvas::Scope placed = canvas.place({.at = {14, 246 + 30 * seat}});
        canvas.card({{}, {100, 27}},
                    {.fill = leads ? palette::yellow : palette::paper, .border = 2, .shadow = 2});
        canvas.card({{}, {48, 27}}, {.fill = colour_of(view, seat), .border = 2, .shadow = 0});
        canvas.text(seat_name(frame.locale, seat, frame.people.at(seat).has_value()), {24, 14},
                    Align::centre,
                    {.size = 18, .colour = palette::white, .outline = 2, .room = 42});
        canvas.text(std::to_string(count), {94, 14}, Align::right, {.size = 22, .room = 42});
    }
}

void draw_stopwatch(const Frame& frame, int ticks) {
    constexpr int hurry_seconds = 10;
    Canvas& canvas = frame.canvas;
    const int seconds = (ticks + benday::ticks_per_second - 1) / benday::ticks_per_second;
    const Canvas::Scope placed = canvas.place({.at = canvas.size() - vec2{100, 48}, .tilt = -1});
    canvas.card(centred({}, {150, 54}),
                {.fill = seconds <= hurry_seconds ? palette::yellow : palette::paper});
    canvas.icon("par", {-46, 0}, 36);
    canvas.text(benday::minutes_and_seconds(seconds), {20, 0}, Align::centre, {.size = 38});
}

void draw_banner(const Frame& frame, const std::string& text) {
    Canvas& canvas = frame.canvas;
    const Canvas::Scope placed = canvas.place({.at = {canvas.size().x / 2, 112}, .tilt = -1});
    canvas.card(centred({}, canvas.measure(text) + vec2{30, 14}), {.see_through = true});
    canvas.text(text, {}, Align::centre);
}

void draw_white_loading(const Frame& frame) {
    frame.scene.background = palette::white;
    frame.canvas.text(frame.locale.text("LOADING"), frame.canvas.size() / 2.0f, Align::centre,
                      {.size = 30, .colour = palette::smoke});
}

void draw_loading(const Frame& frame, float seconds) {
    Canvas& canvas = frame.canvas;
    frame.scene.background = palette::blue;
    const Canvas::Scope placed = canvas.place({.at = canvas.size() / 2.0f,
                                               .tilt = -4 + std::sin(seconds * 5),
                                               .scale = slide_in(frame, seconds)});
    draw_burst(canvas, frame.locale.text("GAME_TITLE"), palette::yellow, 110);
    canvas.text(frame.locale.text("LOADING"), {0, 200}, Align::centre,
                {.size = 30, .colour = palette::white, .outline = 3});
}

void dim(const benday::Frame& frame, float opacity) {
    frame.canvas.fill({.size = frame.canvas.size()}, with_opacity(benday::ink_colour, opacity));
}

} // namespace oddjobs
