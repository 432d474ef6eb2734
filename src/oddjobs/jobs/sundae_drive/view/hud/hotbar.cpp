#include "oddjobs/jobs/sundae_drive/view/hud/hotbar.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Frame;
using benday::Rect;

constexpr vec2 slot_size{54, 70};
constexpr float slot_pitch = 61;
constexpr float highest_lift = 8;

/// Only those who hand over single scoops choose a flavour.
bool has_chosen(const benday::Frame& frame, const State& state, int seat, int flavour) {
    const Hand& hand = state.hands[seat];
    return frame.people.at(seat) && (hand.is_on_roof() || is_on_foot(state, seat)) &&
           hand.flavour == flavour;
}

/// Each seat has its own place along the slot's top edge.
void draw_seat_markers(const Frame& frame, const State& state, int flavour) {
    Canvas& canvas = frame.canvas;
    constexpr float diameter = 21;
    if (state.hands.size() == 1) {
        return;
    }
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        if (has_chosen(frame, state, seat, flavour)) {
            const vec2 centre{(seat - 1.5f) * 16, -slot_size.y / 2 - 5};
            canvas.card(centred(centre, vec2{diameter}), {.fill = palette::seats.at(seat),
                                                          .border = 2,
                                                          .shadow = 0,
                                                          .corner = diameter / 2});
            canvas.icon(shape_of_seat(seat), centre, 15);
        }
    }
}

} // namespace

Hotbar::Hotbar(const State& state) : money_{state.progress.money} {
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        stocks_.at(flavour).value = state.progress.flavours.at(flavour).stock;
    }
}

void Hotbar::advance(const State& state) {
    money_.follow(state.progress.money);
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        stocks_.at(flavour).follow(state.progress.flavours.at(flavour).stock);
    }
}

/// Returns its right edge.
float Hotbar::draw_till(const Frame& frame) const {
    constexpr benday::Lettering heading{.size = 18, .colour = hud_violet};
    constexpr benday::Lettering lettering{.size = 26};
    constexpr float margin = 20;
    Canvas& canvas = frame.canvas;
    const std::string till = frame.locale.text("SUNDAE_TOTAL_MONEY");
    const std::string money = money_text(frame.locale, money_.value);
    const vec2 size{
        std::max(canvas.measure(till, heading).x, canvas.measure(money, lettering).x) + 24, 66};
    const Canvas::Scope placed = canvas.place(
        {.at = vec2{margin, canvas.size().y - margin - size.y} + size / 2.0f, .tilt = -1});
    canvas.card(centred({}, glm::round(size)));
    canvas.text(till, {0, -17}, Align::centre, heading);
    const Canvas::Scope swollen = canvas.place({.at = {0, 11}, .scale = money_.scale()});
    canvas.text(money, {}, Align::centre, lettering);
    return margin + size.x;
}

Rect Hotbar::draw(const Frame& frame, const State& state) const {
    Canvas& canvas = frame.canvas;
    const float middle = canvas.size().y - 18 - slot_size.y / 2;
    float x = draw_till(frame) + 10 + slot_pitch / 2;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        if (!state.progress.flavours.at(flavour).is_owned) {
            continue;
        }
        bool is_chosen = false;
        for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
            is_chosen = is_chosen || has_chosen(frame, state, seat, flavour);
        }
        const Canvas::Scope placed = canvas.place(
            {.at = {x, middle - (is_chosen ? highest_lift : 0)}, .tilt = is_chosen ? -2.0f : 0.0f});
        draw_slot(frame, state, flavour, is_chosen);
        x += slot_pitch;
    }
    const float top = middle - slot_size.y / 2 - highest_lift - 12;
    return {{0, top}, {x - slot_pitch / 2, canvas.size().y - top}};
}

void Hotbar::draw_slot(const Frame& frame, const State& state, int flavour, bool is_chosen) const {
    Canvas& canvas = frame.canvas;
    const Flavour& on_board = state.progress.flavours.at(flavour);
    const bool is_out = on_board.stock == 0;
    canvas.card(centred({}, slot_size),
                {.fill = is_chosen ? palette::yellow : palette::paper, .shadow = 4});
    {
        const Canvas::Scope faded = canvas.place({.at = {0, -17}, .opacity = is_out ? 0.35f : 1});
        draw_parts(canvas, state.progress, {{flavour}}, 34);
    }
    {
        const Canvas::Scope swollen =
            canvas.place({.at = {0, 7}, .scale = stocks_.at(flavour).scale()});
        canvas.text(std::to_string(on_board.stock), {}, Align::centre,
                    {.size = 19, .colour = is_out ? palette::red : palette::ink});
    }
    canvas.text(frame.locale.text("SUNDAE_PRICE", {{"MONEY", price_now(state, flavour)}}), {0, 24},
                Align::centre, {.size = 18, .colour = hud_violet});
    draw_seat_markers(frame, state, flavour);
}

} // namespace oddjobs::sundae_drive
