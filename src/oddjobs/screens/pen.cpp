#include "oddjobs/screens/pen.hpp"

#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

constexpr float panel_border = 4;

Rect grown(const Rect& area, float margin) {
    return {area.corner - margin, area.size + 2 * margin};
}

} // namespace

Rect on_page(const Rect& page, vec2 corner, vec2 size) {
    return {page.corner + corner, size};
}

Pen::Pen(const benday::Frame& drawn, Menu& menu, float liveness, benday::ImageRef still)
    : frame(drawn), canvas(drawn.canvas), menu_(menu), liveness_(liveness),
      still_(std::move(still)) {}

std::string Pen::text(std::string_view key,
                      const std::vector<benday::Locale::Value>& values) const {
    return frame.locale.text(key, values);
}

bool Pen::is_in_focus(std::string_view id) const {
    return menu_.focus() == id;
}

bool Pen::enlist(const Rect& area, Menu::Control control) {
    const bool is_focused = menu_.add(canvas, area, std::move(control));
    if (is_focused) {
        canvas.card(grown(area, 8), {.fill = palette::yellow, .shadow = 0, .corner = 7});
    }
    return is_focused;
}

void Pen::button(const Rect& area, const std::string& label, Colour fill, Menu::Control control) {
    const bool is_usable = static_cast<bool>(control.press);
    const bool is_focused = enlist(area, std::move(control));
    const bool is_tall = area.size.y >= 60;
    canvas.card(area,
                {.fill = is_usable ? fill : palette::pavement, .shadow = is_focused ? 0.0f : 4.0f});
    canvas.text(label, area.centre(), Align::centre,
                {.size = is_tall ? 26.0f : 21.0f,
                 .colour = is_usable ? palette::ink : palette::smoke,
                 .room = area.size.x - 10});
}

void Pen::stepper(const Rect& area, const std::string& label, const std::string& value,
                  Menu::Control control, float label_share) {
    constexpr float arrow_room = 28;
    const bool is_focused = enlist(area, std::move(control));
    canvas.card(area, {.fill = palette::white, .shadow = is_focused ? 0.0f : 3.0f});
    const float y = area.centre().y;
    canvas.text(label, {area.corner.x + 12, y}, Align::left,
                {.room = area.size.x * label_share - 14});

    const float left = area.corner.x + area.size.x * label_share;
    const float right = area.corner.x + area.size.x;
    canvas.text(value, {(left + right) / 2, y}, Align::centre,
                {.room = right - left - 2 * arrow_room - 8});
    for (const float side : {-1.0f, 1.0f}) {
        const float x = side < 0 ? left + arrow_room / 2 : right - arrow_room / 2 - 4;
        const Canvas::Scope turned =
            canvas.place({.at = {x, y}, .tilt = 90 * side, .opacity = is_focused ? 1 : 0.3f});
        canvas.icon("arrow", {}, 22);
    }
}

void Pen::panel(const Rect& area, Colour fill) {
    canvas.card(area, {.fill = fill,
                       .border = panel_border,
                       .shadow = 0,
                       .corner = 1,
                       .dots = with_opacity(palette::ink, 0.13f)});
}

void Pen::slant(const Rect& area, const Cuts& cuts, bool is_focused) {
    constexpr std::array<vec2, 4> outward{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    std::vector<vec2> corners;
    corners.reserve(cuts.size());
    for (std::size_t corner = 0; corner < cuts.size(); ++corner) {
        corners.push_back(area.centre() +
                          outward.at(corner) * (area.size / 2.0f - cuts.at(corner)));
    }
    const auto beyond = [&](std::size_t corner) {
        return area.centre() + outward.at(corner) * (area.size / 2.0f + panel_border - 1.0f);
    };
    for (std::size_t from = 0; from < cuts.size(); ++from) {
        const std::size_t to = (from + 1) % cuts.size();
        if (cuts.at(from) != vec2{} || cuts.at(to) != vec2{}) {
            canvas.shape(
                {corners[from], beyond(from), beyond(to), corners[to]},
                {.fill = is_focused ? palette::yellow : palette::paper, .border = 0, .shadow = 0});
        }
    }
    canvas.shape(corners, {.fill = {}, .border = panel_border, .shadow = 0});
}

/// A page that turns is narrower than it will be, but no lower.
vec2 Pen::steady_pixels_of(const Rect& area) const {
    return area.size * (canvas.pixels_of(area).size.y / area.size.y);
}

void Pen::picture_panel(const Rect& area, Colour fill, const benday::ImageRef& picture) {
    panel(area, fill);
    if (picture) {
        canvas.picture(picture, grown(area, -panel_border / 2));
    }
}

void Pen::live_panel(const Rect& area, Colour fill,
                     const std::function<void(const benday::Frame&)>& draw) {
    const Rect inside = grown(area, -panel_border / 2);
    if (liveness_ > 0) {
        canvas.card(area, {.fill = fill, .border = panel_border, .shadow = 0, .corner = 1});
        benday::Frame inner = frame;
        inner.hud = false;
        live_pixels = canvas.pixels_of(inside);
        inner.area = live_pixels;

        // A view draws in the picture's own units, and its world must lie among the book's sprites.
        std::vector<benday::Viewport>& viewports = frame.scene.viewports;
        const std::size_t before = viewports.size();
        const std::size_t sprites_below = frame.scene.sprites.size();
        {
            const Canvas::Scope unplaced = canvas.unplace();
            draw(inner);
        }
        for (const benday::Viewport& viewport : std::span(viewports).subspan(before)) {
            frame.scene.insets.push_back({viewport, sprites_below, true});
        }
        if (viewports.size() == before && frame.scene.sprites.size() == sprites_below) {
            panel(area, fill);
            canvas.text(text("LOADING"), area.centre(), Align::centre,
                        {.size = 28, .colour = palette::white, .outline = 2.5f});
        }
        viewports.resize(before);
    }
    if (liveness_ < 1) {
        const Canvas::Scope fading = canvas.place({.opacity = 1 - liveness_});
        picture_panel(area, fill, still_);
    }
}

void Pen::caption(const Rect& panel, const std::string& words) {
    const benday::Lettering lettering{.size = 26, .room = panel.size.x - 30};
    const Canvas::Scope placed = canvas.place({.at = panel.corner - vec2{4, 3}, .tilt = -1.5f});
    const vec2 size{canvas.measure(words, lettering).x + 26, 39};
    canvas.card({.size = size}, {.fill = palette::yellow, .shadow = 4});
    canvas.text(words, size / 2.0f, Align::centre, lettering);
}

void Pen::tag(const Rect& panel, const std::string& words) {
    const benday::Lettering lettering{.size = 18, .room = panel.size.x - 24};
    const vec2 size{canvas.measure(words, lettering).x + 20, 28};
    const Rect card{panel.corner + panel.size - size, size};
    canvas.card(card, {.fill = palette::white, .shadow = 0, .corner = 1});
    canvas.text(words, card.centre(), Align::centre, lettering);
}

void Pen::record(const Rect& row, std::string_view icon, const std::string& label,
                 const std::string& value) {
    const float y = row.centre().y;
    canvas.card(row, {.fill = palette::white, .shadow = 3});
    canvas.icon(icon, {row.corner.x + 27, y}, std::min(row.size.y - 6, 34.0f));
    const benday::Lettering of_value{.room = std::max(130.0f, row.size.x / 3)};
    const float label_room =
        row.size.x - 72 - std::max(canvas.measure(value, of_value).x, value.empty() ? 0 : 100.0f);
    canvas.text(label, {row.corner.x + 54, y}, Align::left, {.room = label_room});
    canvas.text(value, {row.corner.x + row.size.x - 12, y}, Align::right, of_value);
}

void Pen::purse(const Rect& page, int dollars) {
    const Rect card = on_page(page, {352, 4}, {180, 42});
    canvas.card(card, {.fill = palette::white, .shadow = 3});
    canvas.icon("coin", card.corner + vec2{24, 21}, 30);
    canvas.text(text("HUD_MONEY", {{"MONEY", dollars}}), card.corner + vec2{170, 21}, Align::right,
                {.size = 26, .room = 125});
}

void Pen::heading(const Rect& page, const std::string& words) {
    caption({page.corner + vec2{4, 6}, page.size}, words);
}

void Pen::paragraph(const Rect& area, const std::string& words, float size) {
    constexpr float line_spacing = 1.15f;
    const int lines = std::max(static_cast<int>(area.size.y / (size * line_spacing)), 1);
    canvas.text(words, area.centre(), Align::centre,
                {.size = size, .room = area.size.x, .lines = lines});
}

void Pen::note(const Rect& area, const std::string& words, float size) {
    canvas.card(area, {.fill = palette::white});
    paragraph({area.corner + vec2{14, 6}, area.size - vec2{28, 12}}, words, size);
    keep_in_sight(area, words);
}

void Pen::keep_in_sight(const Rect& area, const std::string& words) {
    const Rect pixels = canvas.pixels_of(area);
    const Rect picture = frame.scene.whole();
    if (!picture.contains(pixels.corner) || !picture.contains(pixels.corner + pixels.size)) {
        hidden_note = words;
    }
}

int stepped(int index, int step, std::size_t count) {
    const auto size = static_cast<int>(count);
    return (index + step + size) % size;
}

} // namespace oddjobs
