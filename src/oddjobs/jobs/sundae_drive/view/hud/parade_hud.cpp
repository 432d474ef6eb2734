#include "oddjobs/jobs/sundae_drive/view/hud/parade_hud.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/round_clock.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/bubbles.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/prompts.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Button;
using benday::Canvas;
using benday::centred;
using benday::Rect;

constexpr vec2 stall_size{206, 92};

/// What the seat should press now, if that is anything but a throw.
std::optional<benday::LabelPart> urging_for(const benday::Frame& frame, const State& state,
                                            const Perch& perch, int seat) {
    const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
    if (flicker_at(state, seat) != nobody) {
        return benday::LabelPart{.key = names ? (*names)[Button::dash] : "",
                                 .text = frame.locale.text("SCOOP_OFF_DUCK_NOW")};
    }
    if (names && perch.flick_ticks == 0 && richest_rival(state, seat) != nobody) {
        return benday::LabelPart{.key = (*names)[Button::attack],
                                 .text = frame.locale.text("SCOOP_OFF_FLICK")};
    }
    return std::nullopt;
}

/// The flavour in its hand, an arrow, and the one that its customer wants, about the origin.
void draw_match(Canvas& canvas, const State& state, int seat) {
    const Hand& hand = state.hands[seat];
    const Customer* customer = find_customer(state, hand.target);
    const bool suits = customer != nullptr && customer->favourite() == hand.flavour;
    canvas.card(
        centred({}, {122, 48}),
        {.fill = suits ? palette::mint : palette::white, .border = 2, .shadow = 0, .corner = 12});
    const auto draw_flavour = [&](int flavour, float x) {
        const Canvas::Scope placed = canvas.place({.at = {x, 0}});
        draw_parts(canvas, state.progress, {{flavour}}, 40);
    };
    draw_flavour(hand.flavour, -36);
    if (customer != nullptr) {
        draw_flavour(customer->favourite(), 36);
        canvas.text(suits ? "=" : "≠", {}, Align::centre, {.size = 30});
    }
}

void draw_stall(const benday::Frame& frame, const State& state, const Perch& perch, int seat) {
    Canvas& canvas = frame.canvas;
    const Rect card = centred({}, stall_size);
    const Rect head{card.corner, {stall_size.x, 30}};
    canvas.card(card,
                {.fill = perch.splat_ticks > 0 ? palette::walls[4] : palette::paper, .shadow = 4});
    canvas.card(head, {.fill = palette::seats.at(seat), .shadow = 0});
    letter_seat(frame, seat, head);
    if (frame.shows_score) {
        canvas.text(money_text(frame.locale, state.tally.points.at(seat)), {64, 15}, Align::centre,
                    {.size = 26, .room = 70});
    }
    {
        const Canvas::Scope placed = canvas.place({.at = {frame.shows_score ? -35 : 0, 15}});
        draw_match(canvas, state, seat);
    }
    if (const std::optional<benday::LabelPart> urging = urging_for(frame, state, perch, seat)) {
        const bool is_alarm = flicker_at(state, seat) != nobody;
        const float width = row_width(canvas, {&*urging, 1});
        const Canvas::Scope placed = canvas.place({.at = {0, is_alarm ? -76 : -64},
                                                   .tilt = is_alarm ? -4.0f : 0.0f,
                                                   .scale = is_alarm ? 1.25f : 0.85f});
        canvas.card(centred({}, {width + 18, 36}),
                    {.fill = is_alarm ? palette::yellow : palette::white, .shadow = 3});
        draw_row(canvas, {&*urging, 1}, {-width / 2, 0});
    }
}

} // namespace

std::vector<Rect> draw_parade_hud(const benday::Frame& frame, const Glimpse& glimpse,
                                  const Parade& parade, const CustomersView& customers) {
    constexpr float gap = 16;
    const State& state = glimpse.state;
    Canvas& canvas = frame.canvas;
    std::vector<Rect> taken{draw_round_clock(frame, parade.ticks_left, corner_clock)};
    const auto seats = static_cast<float>(state.hands.size());
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        if (frame.labels && frame.people.at(seat)) {
            draw_sights(canvas, glimpse, seat, {});
        }
        const vec2 centre{canvas.size().x / 2 +
                              (static_cast<float>(seat) - (seats - 1) / 2) * (stall_size.x + gap),
                          canvas.size().y - gap - stall_size.y / 2};
        taken.push_back(centred(centre, stall_size + gap));
        const Canvas::Scope placed = canvas.place({.at = centre});
        draw_stall(frame, state, parade.perches.at(seat), seat);
    }
    if (frame.labels) {
        draw_bubbles(frame, glimpse, customers, taken);
    }
    return taken;
}

} // namespace oddjobs::sundae_drive
