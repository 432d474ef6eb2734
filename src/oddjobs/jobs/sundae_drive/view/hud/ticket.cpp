#include "oddjobs/jobs/sundae_drive/view/hud/ticket.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;

Colour patience_colour(float patience) {
    if (patience > 0.5f) {
        return palette::green;
    }
    return patience > 0.25f ? palette::orange : palette::red;
}

void draw_hearts(Canvas& canvas, int hearts) {
    for (int heart = 0; heart < hearts; ++heart) {
        canvas.icon("heart", {15, 46 + 19 * heart}, 20);
    }
}

} // namespace

void draw_ticket(const benday::Frame& frame, const State& state, const Customer& customer,
                 int seat) {
    constexpr float head = 30;
    constexpr vec2 size = ticket_size;
    Canvas& canvas = frame.canvas;
    const bool has_company = seat != nobody && state.hands.size() > 1;
    const Colour colour =
        seat == nobody ? palette::pavement : mix(palette::seats.at(seat), palette::white, 0.45f);
    canvas.card({.size = size}, {.fill = palette::white, .shadow = 4});
    canvas.card({.size = {size.x, head}}, {.fill = colour, .shadow = 0});

    std::string title =
        frame.locale.text(seat == nobody ? "SUNDAE_TICKET_NEXT" : "SUNDAE_TICKET_ORDER");
    if (customer.regular != nobody) {
        title = regular_name(frame.locale, customer.regular);
        draw_hearts(canvas, std::min(state.progress.regulars.at(customer.regular), most_hearts));
    } else if (has_company) {
        title = seat_name(frame, seat);
    }
    canvas.text(title, {size.x / 2, head / 2}, Align::centre, {.size = 19, .room = size.x - 6});

    if (is_order_unspoken(state, customer)) {
        canvas.text(frame.locale.text("SUNDAE_THE_USUAL"), {size.x / 2 + 8, 112}, Align::centre,
                    {.size = 24, .colour = hud_violet, .room = size.x - 36, .lines = 3});
    } else {
        const float tallest = customer.order.parts() > 2 ? 0.82f : 1.05f;
        const Canvas::Scope placed = canvas.place({.at = {size.x / 2, 194}, .scale = tallest});
        draw_treat(canvas, state.progress, customer.order);
    }
    canvas.text(frame.locale.text("SUNDAE_PRICE", {{"MONEY", price_of(state, customer.order)}}),
                {size.x - 7, 184}, Align::right, {.size = 19, .colour = hud_violet});

    const float quickness = 1 - static_cast<float>(customer.ticks_attended) /
                                    static_cast<float>(quick_ticks(state, customer.order));
    canvas.icon("coin", {15, 205}, 17);
    draw_gauge(canvas, {28, 205}, {size.x - 38, 8}, quickness, palette::yellow);
    canvas.icon("regular", {15, 221}, 17);
    draw_gauge(canvas, {28, 221}, {size.x - 38, 6}, customer.patience,
               patience_colour(customer.patience));
}

void draw_gauge(Canvas& canvas, vec2 start, vec2 size, float share, Colour colour) {
    const vec2 corner = start - vec2{0, size.y / 2};
    canvas.fill({corner - 2.0f, size + 4.0f}, palette::ink);
    canvas.fill({corner, size}, benday::rgb(0x6a5f8f));
    canvas.fill({corner, size * vec2{std::clamp(share, 0.0f, 1.0f), 1}}, colour);
}

} // namespace oddjobs::sundae_drive
