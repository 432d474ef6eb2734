#include "oddjobs/shell/cards.hpp"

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
using benday::Lettering;
using benday::Notice;
using benday::vec2;

constexpr float padding = 30;
constexpr float title_room = 54;
constexpr float row_height = 42;
constexpr float total_height = 31;
constexpr float rule_room = 14;
constexpr float entry_height = 47;
constexpr float hint_height = 44;
constexpr float text_left = padding + 46;
constexpr Lettering row_lettering{.size = 24};
constexpr Lettering total_lettering{.size = 22};

/// Lays a page out from the top down.
class PageLayout {
public:
    PageLayout(Canvas& canvas, const Page& page) : canvas_(canvas), page_(page) {
        for (const Notice::Row& row : page.notice.rows) {
            const float texts = canvas.measure(row.text, row_lettering).x +
                                canvas.measure(row.value, row_lettering).x;
            width_ = std::max(width_, text_left + texts + 2 * padding);
        }
        width_ = std::round(std::max(width_, row_width(canvas, page.hint) + 2 * padding));
        subtitle_.wrap = width_ - 2 * padding;
    }

    vec2 size() {
        const Notice& notice = page_.notice;
        float height = title_room + subtitle_height() + padding / 2;
        height += row_height * static_cast<float>(notice.rows.size());
        height += notice.totals.empty()
                      ? 0
                      : 1.5f * rule_room + total_height * static_cast<float>(notice.totals.size());
        height += entry_height * static_cast<float>(page_.menu.texts.size());
        height += page_.hint.empty() ? 0 : hint_height;
        return {width_, height};
    }

    /// About the page's top left corner.
    void draw() {
        canvas_.card({.size = size()}, {.border = 4, .shadow = 9});
        draw_title();
        y_ = title_room;
        if (!page_.notice.subtitle.empty()) {
            canvas_.text(page_.notice.subtitle, {width_ / 2, take(subtitle_height()) - 4},
                         Align::centre, subtitle_);
        }
        for (const Notice::Row& row : page_.notice.rows) {
            draw_line(row, take(row_height), row_lettering, 34);
        }
        draw_totals();
        draw_menu();
        if (!page_.hint.empty()) {
            draw_row(canvas_, page_.hint,
                     {(width_ - row_width(canvas_, page_.hint)) / 2, take(hint_height)});
        }
        draw_footnote();
    }

private:
    /// Moves down past a line of that height, and returns its middle.
    float take(float height) {
        y_ += height;
        return y_ - height / 2;
    }

    float subtitle_height() {
        return page_.notice.subtitle.empty()
                   ? 0
                   : canvas_.measure(page_.notice.subtitle, subtitle_).y + 12;
    }

    void draw_title() {
        constexpr Lettering lettering{.size = 46, .colour = palette::white, .outline = 3.5f};
        const Canvas::Scope tilted = canvas_.place({.at = {width_ / 2, 2}, .tilt = -1.5f});
        const float width = canvas_.measure(page_.notice.title, lettering).x + 2 * padding;
        canvas_.card(centred({}, {width, 66}), {.fill = palette::red, .border = 4});
        canvas_.text(page_.notice.title, {}, Align::centre, lettering);
    }

    void draw_line(const Notice::Row& row, float y, const Lettering& lettering, float icon_size) {
        if (!row.icon.empty()) {
            canvas_.icon(row.icon, {padding + 17, y}, icon_size);
        }
        canvas_.text(row.text, {text_left, y}, Align::left, lettering);
        canvas_.text(row.value, {width_ - padding, y}, Align::right, lettering);
    }

    void draw_totals() {
        if (page_.notice.totals.empty()) {
            return;
        }
        canvas_.card({{padding, take(rule_room) - 1}, {width_ - 2 * padding, 2}},
                     {.fill = palette::ink, .border = 0, .shadow = 0, .corner = 1});
        for (const Notice::Row& row : page_.notice.totals) {
            draw_line(row, take(total_height), row.icon.empty() ? total_lettering : row_lettering,
                      28);
        }
        take(rule_room / 2);
    }

    void draw_menu() {
        for (int index = 0; index < std::ssize(page_.menu.texts); ++index) {
            const bool is_chosen = index == page_.menu.chosen;
            const Canvas::Scope placed = canvas_.place(
                {.at = {width_ / 2, take(entry_height)}, .scale = is_chosen ? 1.05f : 1});
            const vec2 size{width_ - 5 * padding, 37};
            canvas_.card(centred({}, size),
                         {.fill = is_chosen ? palette::yellow : palette::white, .shadow = 3});
            canvas_.text(page_.menu.texts[index], {}, Align::centre,
                         is_chosen ? row_lettering : total_lettering);
            if (is_chosen) {
                const Canvas::Scope turned =
                    canvas_.place({.at = {24 - size.x / 2, 0}, .tilt = 90});
                canvas_.icon("arrow", {}, 24);
            }
        }
    }

    void draw_footnote() {
        const Lettering lettering{.size = 18, .wrap = width_ - 2 * padding};
        const vec2 room = canvas_.measure(page_.footnote, lettering) + vec2{22, 8};
        const vec2 centre{width_ / 2, size().y + room.y / 2};
        canvas_.card(centred(centre, room), {.fill = palette::white, .shadow = 3});
        canvas_.text(page_.footnote, centre, Align::centre, lettering);
    }

    Canvas& canvas_;
    const Page& page_;
    Lettering subtitle_{.size = 20};
    float width_ = 560;
    float y_ = 0;
};

void draw_seat_card(const Frame& frame, const benday::View& view, int seat,
                    std::span<const benday::LabelPart> joining, vec2 size) {
    constexpr float head_height = 34;
    constexpr float line_height = 27;
    Canvas& canvas = frame.canvas;
    const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
    canvas.card({.size = size});
    canvas.card({.size = {size.x, head_height}}, {.fill = palette::seats.at(seat), .shadow = 0});
    canvas.text(seat_name(frame.locale, seat, names.has_value()), {size.x / 2, head_height / 2},
                Align::centre, {.size = 23, .colour = palette::white, .outline = 2.2f});
    if (!names) {
        float y = head_height + 19;
        canvas.text(frame.locale.text("SEAT_JOIN"), {size.x / 2, y}, Align::centre);
        for (const benday::LabelPart& line : joining) {
            const std::span one(&line, 1);
            y += line_height;
            draw_row(canvas, one, {(size.x - row_width(canvas, one)) / 2, y});
        }
        return;
    }
    vec2 left{9, head_height + 19};
    for (const benday::LabelPart& line : view.controls(frame.locale, *names)) {
        draw_row(canvas, std::span(&line, 1), left);
        left.y += line_height;
    }
}

} // namespace

float slide_in(float seconds) {
    constexpr float duration = 0.4f;
    return benday::overshoot(seconds / duration);
}

void draw_page(const Frame& frame, const Page& page, float shown) {
    Canvas& canvas = frame.canvas;
    PageLayout layout(canvas, page);
    const vec2 centre{canvas.size().x / 2, (canvas.size().y - page.room_below) / 2};
    const Canvas::Scope slid = canvas.place(
        {.at = centre + vec2{0, (1 - shown) * canvas.size().y}, .tilt = -1 + 9 * (1 - shown)});
    const Canvas::Scope from_corner = canvas.place({.at = -layout.size() / 2.0f});
    layout.draw();
}

void draw_seat_cards(const Frame& frame, const benday::View& view, int seats,
                     std::span<const benday::LabelPart> joining, float shown) {
    constexpr vec2 size{220, 154};
    constexpr float spacing = size.x + 16;
    Canvas& canvas = frame.canvas;
    const float top = canvas.size().y - seat_cards_height * shown + 14;
    for (int seat = 0; seat < seats; ++seat) {
        const float from_middle = static_cast<float>(seat) - static_cast<float>(seats - 1) / 2;
        const vec2 corner{canvas.size().x / 2 + from_middle * spacing - size.x / 2, top};
        const Canvas::Scope placed =
            canvas.place({.at = corner, .tilt = seat % 2 == 0 ? -1.0f : 1.0f});
        draw_seat_card(frame, view, seat, joining, size);
    }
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
    const Canvas::Scope placed =
        canvas.place({.at = {canvas.size().x / 2, canvas.size().y - 105}, .tilt = -1});
    canvas.card(centred({}, canvas.measure(text) + vec2{30, 14}), {.see_through = true});
    canvas.text(text, {}, Align::centre);
}

void draw_loading(const Frame& frame, float seconds) {
    Canvas& canvas = frame.canvas;
    frame.scene.viewports.push_back({.area = frame.scene.whole(), .background = palette::blue});
    const Canvas::Scope placed = canvas.place({.at = canvas.size() / 2.0f,
                                               .tilt = -4 + std::sin(seconds * 5),
                                               .scale = slide_in(seconds)});
    draw_burst(canvas, frame.locale.text("GAME_TITLE"), palette::yellow, 110);
    canvas.text(frame.locale.text("LOADING"), {0, 200}, Align::centre,
                {.size = 30, .colour = palette::white, .outline = 3});
}

} // namespace oddjobs
