#include "oddjobs/jobs/sundae_drive/view/hotbar.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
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

constexpr vec2 slot_size{60, 76};
constexpr float slot_pitch = 68;
constexpr float highest_lift = 10;

/// A bot's choice is marked but not named, unless nobody else plays.
bool is_named(const Frame& frame, const State& state, int flavour) {
    const auto is_there = [](const auto& person) {
        return person.has_value();
    };
    if (std::ranges::none_of(frame.people, is_there)) {
        return state.hands.at(driver_seat).flavour == flavour;
    }
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        if (frame.people.at(seat) && state.hands[seat].flavour == flavour) {
            return true;
        }
    }
    return false;
}

/// Each seat has its own place along the slot's top edge.
void draw_seat_markers(Canvas& canvas, const State& state, int flavour) {
    constexpr float diameter = 21;
    if (state.hands.size() == 1) {
        return;
    }
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        if (state.hands[seat].flavour == flavour) {
            const vec2 centre{(seat - 1.5f) * 16, -slot_size.y / 2 - 5};
            canvas.card(centred(centre, vec2{diameter}), {.fill = palette::seats.at(seat),
                                                          .border = 2,
                                                          .shadow = 0,
                                                          .corner = diameter / 2});
            canvas.text(std::to_string(seat + 1), centre, Align::centre, {.size = 18});
        }
    }
}

void draw_name(Canvas& canvas, const std::string& name, vec2 subject, std::vector<Rect>& taken) {
    constexpr benday::Lettering lettering{.size = 20, .room = 320};
    const vec2 size{std::round(canvas.measure(name, lettering).x) + 18, 29};
    const Rect card = place_label(subject, size, {vec2{12}, canvas.size() - 24.0f}, taken);
    taken.push_back(card);
    canvas.card(card, {.fill = palette::yellow, .shadow = 3});
    canvas.text(name, card.centre(), Align::centre, lettering);
}

} // namespace

Hotbar::Hotbar(const State& state) {
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        slots_.at(flavour).stock.value = state.progress.flavours.at(flavour).stock;
    }
}

void Hotbar::advance(const State& state) {
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        Slot& slot = slots_.at(flavour);
        slot.stock.follow(state.progress.flavours.at(flavour).stock);
        const bool is_held = std::ranges::count(state.hands, flavour, &Hand::flavour) > 0;
        ease(slot.lift, is_held ? 1 : 0, 0.04f);
    }
}

void Hotbar::draw(const Frame& frame, const State& state, float left,
                  std::vector<Rect>& taken) const {
    constexpr float markers_height = 17;
    Canvas& canvas = frame.canvas;
    const auto& flavours = state.progress.flavours;
    const float width = slot_pitch * std::ranges::count(flavours, true, &Flavour::is_owned);
    const float squeeze = std::min((canvas.size().x - 12 - left) / width, 1.0f);
    const float middle = canvas.size().y - 18 - slot_size.y / 2;
    const float top =
        middle - slot_size.y / 2 - highest_lift - (state.hands.size() > 1 ? markers_height : 0);
    taken.push_back({{left, top}, {width, canvas.size().y - top}});

    float x = left + squeeze * slot_pitch / 2;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        if (!flavours.at(flavour).is_owned) {
            continue;
        }
        const bool is_chosen = is_named(frame, state, flavour);
        {
            const float lift = slots_.at(flavour).lift;
            const Canvas::Scope placed = canvas.place(
                {.at = {x, middle - highest_lift * lift}, .tilt = -2 * lift, .scale = squeeze});
            draw_slot(frame, state, flavour, is_chosen);
        }
        if (is_chosen) {
            const std::string name = flavour_name(frame.locale, state.progress, flavour);
            draw_name(canvas, name, {x, top + 6}, taken);
        }
        x += squeeze * slot_pitch;
    }
}

void Hotbar::draw_slot(const Frame& frame, const State& state, int flavour, bool is_chosen) const {
    Canvas& canvas = frame.canvas;
    const Flavour& on_board = state.progress.flavours.at(flavour);
    const bool is_out = on_board.stock == 0;
    canvas.card(centred({}, slot_size),
                {.fill = is_chosen ? palette::yellow : palette::paper, .shadow = 4});
    {
        const Canvas::Scope faded = canvas.place({.opacity = is_out ? 0.35f : 1});
        draw_cone(canvas, {-11, -9}, 45, on_board.colour);
    }
    {
        const Canvas::Scope swollen =
            canvas.place({.at = {13, 3}, .scale = slots_.at(flavour).stock.scale()});
        canvas.text(std::to_string(on_board.stock), {}, Align::centre,
                    {.size = 21, .colour = is_out ? palette::red : palette::ink});
    }
    canvas.text(frame.locale.text("SUNDAE_PRICE", {{"MONEY", price_now(state, flavour)}}), {0, 25},
                Align::centre, {.size = 18, .colour = hud_violet});
    draw_seat_markers(canvas, state, flavour);
}

} // namespace oddjobs::sundae_drive
