#include "oddjobs/screens/cards.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/screens/boss.hpp"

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
    // Its title and its footnote stick out. With large text it shrinks until all fits.
    constexpr float overhang = 76;
    const float scale =
        std::min((canvas.size().y - card.room_below) / (size_of(canvas, card).y + overhang), 1.0f);
    const Canvas::Scope slid =
        canvas.place({.at = {x, y}, .tilt = -1 + 9 * (1 - shown), .scale = scale});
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
    canvas.card({.size = size});
    canvas.card({.size = {size.x, head_height}}, {.fill = colour_of(view, seat), .shadow = 0});
    letter_seat(frame, seat, {.size = {size.x, head_height}});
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

void draw_stamped_notice(const Frame& frame, NoticeCard card, const benday::Rect& area,
                         float seconds) {
    constexpr vec2 overhang{34, 84};
    card.stamped = seconds * stamps_per_second - 1;
    const vec2 fit = area.size / (size_of(frame.canvas, card) + overhang);
    const Canvas::Scope placed = frame.canvas.place(
        {.at = area.centre(),
         .tilt = -1,
         .scale = std::min({fit.x, fit.y, 1.0f}) * std::max(slide_in(frame, seconds), 0.01f)});
    draw_notice(frame.canvas, card);
}

void draw_shout(const Frame& frame, const std::string& word, float life) {
    const float scale = benday::overshoot(life * 4) * benday::ease_in_out((1 - life) * 6);
    if (scale > 0) {
        const Canvas::Scope placed = frame.canvas.place(
            {.at = frame.canvas.size() * vec2{0.5f, 0.27f}, .tilt = -5, .scale = scale});
        draw_burst(frame.canvas, word, palette::yellow, 72);
    }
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

void draw_loading(const Frame& frame, const benday::Job& job, float seconds) {
    constexpr float between_dots = 0.35f;
    Canvas& canvas = frame.canvas;
    const std::string key = benday::key_for("", job.facts().name);
    const benday::Paper panel{
        .border = 4, .shadow = 0, .corner = 1, .dots = with_opacity(palette::ink, 0.13f)};
    const auto draw_panel = [&](const std::vector<vec2>& corners, benday::Colour fill) {
        benday::Paper paper = panel;
        paper.fill = fill;
        canvas.shape(corners, paper);
    };
    frame.scene.background = palette::paper;
    // With large text the strip keeps its size, and only its lettering grows.
    const float fit = std::min(canvas.size().y / 720, 1.0f);
    const Canvas::Scope placed = canvas.place({.at = canvas.size() / 2.0f, .scale = fit});
    draw_panel({{-450, -320}, {90, -320}, {30, -110}, {-450, -110}}, palette::blue);
    draw_panel({{110, -320}, {450, -320}, {450, -110}, {50, -110}}, palette::walls[0]);
    draw_panel({{-450, -92}, {450, -92}, {450, 290}, {-450, 320}}, palette::walls[2]);
    {
        const Canvas::Scope logo = canvas.place({.at = {-195, -215}, .scale = 0.9f});
        draw_logo(frame);
    }
    const auto dots = static_cast<std::size_t>(seconds / between_dots) % 4;
    canvas.text(frame.locale.text("LOADING_MEANWHILE") + std::string(dots, '.'), {124, -262},
                Align::left, {.size = 28 / fit, .room = 310});
    canvas.text(frame.locale.text(key), {265, -190}, Align::centre,
                {.size = 52 / fit, .colour = palette::white, .outline = 4, .room = 340});
    draw_boss(frame, {-260, 310}, 1.8f, seconds);
    const Canvas::Scope spoken = canvas.place({.at = {170, 60}});
    draw_balloon(canvas, centred({}, {480, 220}), {-320, 70}, frame.locale.text(key + "_BOSS"),
                 32 / fit);
}

void dim(const benday::Frame& frame, float opacity) {
    frame.canvas.fill({.size = frame.canvas.size()}, with_opacity(benday::ink_colour, opacity));
}

} // namespace oddjobs
