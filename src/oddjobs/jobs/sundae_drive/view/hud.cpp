#include "oddjobs/jobs/sundae_drive/view/hud.hpp"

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
using benday::Lettering;
using benday::Rect;

constexpr float margin = 20;

/// The sun travels along a track, about its left end.
void draw_day_clock(Canvas& canvas, vec2 start, float length, float share) {
    canvas.card({start - vec2{0, 5}, {length, 10}},
                {.fill = benday::rgb(0xd9c8ff), .border = 2, .shadow = 0, .corner = 5});
    canvas.icon("sun", start + vec2{length * share, 0}, 26);
}

} // namespace

Hud::Hud(const State& state)
    : hotbar_(state), money_{state.progress.money}, run_over_{state.progress.run_over},
      region_(state.city.middle().region.id) {}

void Hud::advance(const State& state) {
    hotbar_.advance(state);
    money_.follow(state.progress.money);
    run_over_.follow(state.progress.run_over);
    const std::vector<Order>& orders = state.progress.orders;
    for (std::size_t index = 0; index < std::min(orders.size(), orders_.size()); ++index) {
        orders_[index].follow(orders[index].have);
    }
    const RegionId region = state.city.middle().region.id;
    ticks_in_region_ = region == region_ ? ticks_in_region_ + 1 : 0;
    region_ = region;
}

std::vector<Rect> Hud::draw(const Frame& frame, const State& state) const {
    const Rect region = draw_region(frame, state);
    const Rect orders = draw_orders(frame, state, region.size.y + 8);
    const Rect counters = draw_counters(frame);
    std::vector<Rect> taken{{.size = glm::max(region.size, orders.size)}, counters};
    hotbar_.draw(frame, state, counters.size.x + 10, taken);
    return taken;
}

Rect Hud::draw_region(const Frame& frame, const State& state) const {
    constexpr Lettering heading{.size = 26, .room = 340};
    constexpr Lettering note{.size = 19, .colour = hud_violet, .room = 320};
    constexpr float sliding_ticks = 24;
    Canvas& canvas = frame.canvas;
    const Region& region = state.city.middle().region;
    const std::string name = region_name(frame.locale, region);
    const int extra = price_percent(state, region.loves) - 100;
    const std::string loves = frame.locale.text(
        "SUNDAE_LOVES", {{"FLAVOUR", flavour_name(frame.locale, state.progress, region.loves)},
                         {"PERCENT", (extra < 0 ? "" : "+") + std::to_string(extra)}});
    const float widest =
        std::max(canvas.measure(name, heading).x, canvas.measure(loves, note).x + 22);
    const vec2 size{std::max(widest + 28, 230.0f), 70};

    const float shown = benday::overshoot(ticks_in_region_ / sliding_ticks);
    const float away = frame.shake ? (1 - shown) * (size.x + margin) : 0;
    const Canvas::Scope placed = canvas.place({.at = {margin - away, margin + 2}, .tilt = -1});
    canvas.card({.size = size});
    canvas.text(name, {14, 22}, Align::left, heading);
    draw_cone(canvas, {21, 52}, 24, state.progress.flavours.at(region.loves).colour);
    canvas.text(loves, {35, 52}, Align::left, note);
    return {.size = size + margin + 6.0f};
}

Rect Hud::draw_orders(const Frame& frame, const State& state, float top) const {
    constexpr float row_height = 27;
    constexpr float head_height = 33;
    constexpr float text_left = 38;
    constexpr float value_room = 72;
    constexpr Lettering lettering{.size = 18, .room = 290};
    Canvas& canvas = frame.canvas;
    const Progress& progress = state.progress;
    const std::size_t count = std::min(progress.orders.size(), orders_.size());

    float widest = 120;
    for (const Order& order : progress.orders) {
        const std::string text = order_text(frame.locale, progress, order);
        widest = std::max(widest, canvas.measure(text, lettering).x);
    }
    const vec2 size{text_left + widest + value_room, head_height + row_height * count + 6};
    const Canvas::Scope placed = canvas.place({.at = {margin, top}, .tilt = 0.6f});
    canvas.card({.size = size}, {.shadow = 4});

    const std::string day = frame.locale.text("SUNDAE_DAY", {{"DAY", progress.day + 1}});
    const float clock_left = canvas.measure(day, {.size = 20}).x + 32;
    canvas.text(day, {12, 19}, Align::left, {.size = 20, .colour = hud_violet});
    draw_day_clock(canvas, {clock_left, 19}, size.x - clock_left - 20, share_of_day(state));

    for (std::size_t index = 0; index < count; ++index) {
        const Order& order = progress.orders[index];
        const float y = head_height + row_height * (index + 0.5f);
        canvas.icon(order_icon(order), {21, y}, 23);
        const Canvas::Scope faded = canvas.place({.opacity = order.is_done() ? 0.45f : 1});
        canvas.text(order_text(frame.locale, progress, order), {text_left, y}, Align::left,
                    lettering);
        const Canvas::Scope swollen =
            canvas.place({.at = {size.x - 11, y}, .scale = orders_[index].scale()});
        canvas.text(frame.locale.text("HUD_PROGRESS", {{"HAVE", order.have}, {"NEED", order.need}}),
                    {}, Align::right, lettering);
    }
    return {.size = size + vec2{margin, top} + 6.0f};
}

Rect Hud::draw_counters(const Frame& frame) const {
    constexpr Lettering heading{.size = 18, .colour = hud_violet};
    constexpr Lettering lettering{.size = 28};
    Canvas& canvas = frame.canvas;
    const std::string till = frame.locale.text("SUNDAE_TOTAL_MONEY");
    const std::string money = frame.locale.text("HUD_MONEY", {{"MONEY", money_.value}});
    const float widest =
        std::max(canvas.measure(till, heading).x, canvas.measure(money, lettering).x);
    const vec2 size{std::max(widest + 28, 126.0f), 70};
    const vec2 corner{margin, canvas.size().y - margin - size.y};
    {
        const Canvas::Scope placed = canvas.place({.at = corner + size / 2.0f, .tilt = -1});
        canvas.card(centred({}, size));
        canvas.text(till, {0, -18}, Align::centre, heading);
        const Canvas::Scope swollen = canvas.place({.at = {0, 11}, .scale = money_.scale()});
        canvas.text(money, {}, Align::centre, lettering);
    }
    if (run_over_.value > 0) {
        const std::string count = std::to_string(run_over_.value);
        const vec2 small{canvas.measure(count).x + 54, 35};
        const Canvas::Scope placed = canvas.place(
            {.at = corner + vec2{small.x / 2, -28}, .tilt = 2, .scale = run_over_.scale()});
        canvas.card(centred({}, small), {.shadow = 4});
        canvas.icon("tumble", {21 - small.x / 2, 0}, 26);
        canvas.text(count, {41 - small.x / 2, 0}, Align::left);
    }
    return {{0, corner.y - 50}, {margin + size.x + 6, size.y + margin + 50}};
}

} // namespace oddjobs::sundae_drive
