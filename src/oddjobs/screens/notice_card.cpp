#include "oddjobs/screens/notice_card.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Colour;
using benday::Lettering;
using benday::Notice;
using benday::vec2;

constexpr float widest = 620;
constexpr float padding = 30;
constexpr float title_room = 54;
constexpr float notice_row_height = 42;
constexpr float total_height = 31;
constexpr float rule_room = 14;
constexpr float entry_height = 44;
constexpr float hint_height = 44;

constexpr float text_left = padding + 46;
constexpr Lettering row_lettering{.size = 24};
constexpr Lettering total_lettering{.size = 22};

/// Lays a card out from the top down.
class PageLayout {
public:
    PageLayout(Canvas& canvas, const NoticeCard& card) : canvas_(canvas), page_(card) {
        for (const Notice::Row& row : card.notice.rows) {
            const float texts = canvas.measure(row.text, row_lettering).x +
                                canvas.measure(row.value, row_lettering).x;
            width_ = std::max(width_, text_left + texts + 2 * padding);
        }
        width_ = std::max(width_, row_width(canvas, card.hint) + 2 * padding);
        width_ = std::round(std::min(width_, widest));
        subtitle_.room = width_ - 2 * padding;
    }

    vec2 size() {
        const Notice& notice = page_.notice;
        float height = title_room + subtitle_height() + padding / 2;
        height += notice_row_height * static_cast<float>(notice.rows.size());
        height += notice.totals.empty()
                      ? 0
                      : 1.5f * rule_room + total_height * static_cast<float>(notice.totals.size());
        height += entry_height * static_cast<float>(page_.entries.size());
        height += page_.hint.empty() ? 0 : hint_height;

        return {width_, height};
    }

    /// About the card's top left corner.
    void draw() {
        canvas_.card({.size = size()}, {.border = 4, .shadow = 9});
        draw_title();
        y_ = title_room;
        if (!page_.notice.subtitle.empty()) {
            canvas_.text(page_.notice.subtitle, {width_ / 2, take(subtitle_height()) - 4},
                         Align::centre, subtitle_);
        }
        float landed = page_.stamped;
        for (const Notice::Row& row : page_.notice.rows) {
            draw_line(row, take(notice_row_height), row_lettering, benday::overshoot(landed));
            landed -= 1;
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
        const Lettering lettering{
            .size = 46, .colour = palette::white, .outline = 3.5f, .room = width_ - 3 * padding};
        const Canvas::Scope tilted = canvas_.place({.at = {width_ / 2, 2}, .tilt = -1.5f});
        const float width = canvas_.measure(page_.notice.title, lettering).x + 2 * padding;
        canvas_.card(centred({}, {width, 66}),
                     {.fill = page_.notice.colour.value_or(palette::red), .border = 4});
        canvas_.text(page_.notice.title, {}, Align::centre, lettering);
    }

    void draw_line(const Notice::Row& row, float y, const Lettering& lettering, float icon_scale) {
        if (!row.icon.empty() && icon_scale > 0) {
            const Canvas::Scope placed =
                canvas_.place({.at = {padding + 17, y}, .scale = icon_scale});
            canvas_.icon(row.icon, {}, 36);
        }
        Lettering fitted = lettering;
        fitted.room = width_ - text_left - 1.5f * padding - canvas_.measure(row.value, lettering).x;
        canvas_.text(row.text, {text_left, y}, Align::left, fitted);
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
                      0.8f);
        }
        take(rule_room / 2);
    }

    bool enlist(const benday::Rect& area, const Menu::Control& control) {
        return page_.menu != nullptr && !control.id.empty() &&
               page_.menu->add(canvas_, area, control);
    }

    void draw_menu() {
        const vec2 size{width_ - 4 * padding, 35};
        for (const CardEntry& entry : page_.entries) {
            const vec2 centre{width_ / 2, take(entry_height)};
            const bool is_chosen = enlist(centred(centre, size), entry.control);
            const Canvas::Scope placed =
                canvas_.place({.at = centre, .scale = is_chosen ? 1.05f : 1});
            canvas_.card(centred({}, size),
                         {.fill = is_chosen ? palette::yellow : palette::white, .shadow = 3});
            const Colour colour = entry.control.press ? palette::ink : palette::smoke;
            canvas_.text(entry.text, {}, Align::centre,
                         {.size = 22, .colour = colour, .room = size.x - 70});
            if (is_chosen) {
                const Canvas::Scope turned =
                    canvas_.place({.at = {20 - size.x / 2, 0}, .tilt = 90});
                canvas_.icon("arrow", {}, 24);
            }
        }
    }

    void draw_footnote() {
        if (page_.footnote.empty()) {
            return;
        }
        constexpr float icon_room = 28;
        const bool can_copy = !page_.footnote_control.id.empty();
        const Lettering lettering{.size = 18, .room = width_ - 3 * padding, .lines = 2};
        const vec2 room =
            canvas_.measure(page_.footnote, lettering) + vec2{can_copy ? 22 + icon_room : 22, 8};
        const benday::Rect tab = centred({width_ / 2, size().y + room.y / 2}, room);
        const bool is_chosen = enlist(tab, page_.footnote_control);
        canvas_.card(tab, {.fill = is_chosen ? palette::yellow : palette::white, .shadow = 3});
        canvas_.text(page_.footnote, tab.corner + vec2{11, room.y / 2}, Align::left, lettering);
        if (can_copy) {
            canvas_.icon("copy", tab.corner + vec2{room.x - 19, room.y / 2}, 21);
        }
    }

    Canvas& canvas_;
    const NoticeCard& page_;
    Lettering subtitle_{.size = 20, .lines = 10};
    float width_ = 520;
    float y_ = 0;
};

} // namespace

vec2 size_of(Canvas& canvas, const NoticeCard& card) {
    return PageLayout(canvas, card).size();
}

void draw_notice(Canvas& canvas, const NoticeCard& card) {
    PageLayout layout(canvas, card);
    const Canvas::Scope from_corner = canvas.place({.at = -layout.size() / 2.0f});
    layout.draw();
}

} // namespace oddjobs
