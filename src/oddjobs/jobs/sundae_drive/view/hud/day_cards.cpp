#include "oddjobs/jobs/sundae_drive/view/hud/day_cards.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/view/daylight.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/ticket.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;

using benday::Frame;
using benday::Lettering;
using benday::Rect;

constexpr float margin = 20;

constexpr float row_height = 26;
constexpr float text_left = 38;
constexpr Lettering row_lettering{.size = 18, .room = 290};

// Down the day's card.
constexpr float clock_y = 19;
constexpr float takings_y = 47;
constexpr float orders_y = 63;

/// The sun travels along a track, sets, and gives way to the moon. A race, or last orders, shows
/// the time left.
void draw_clock(const Frame& frame, const State& state, float width) {
    Canvas& canvas = frame.canvas;
    const float share = share_of_day(state);
    const int seconds_left =
        (state.tuning.days.ticks - state.progress.ticks_today) / benday::ticks_per_second;
    const std::string time = state.is_race || is_last_orders(state)
                                 ? benday::minutes_and_seconds(seconds_left)
                                 : clock_text(frame.locale, state);
    canvas.text(time, {12, clock_y}, Align::left,
                {.size = 21, .colour = is_last_orders(state) ? palette::red : hud_violet});
    constexpr float left = 104;
    const float length = width - left - 22;
    canvas.card({{left, clock_y - 5}, {length, 10}},
                {.fill = benday::rgb(0xd9c8ff), .border = 2, .shadow = 0, .corner = 5});
    const char* const by_day = share < 0.45f ? "sun" : "sunset";
    canvas.icon(darkness_at(share) > 0.5f ? "moon" : by_day, {left + length * share, clock_y}, 26);
}

void draw_rivals_takings(const Frame& frame, const State& state, float width, float most) {
    const float y = takings_y + row_height + 2;
    frame.canvas.text(money_text(frame.locale, state.tally.rival_takings), {12, y}, Align::left,
                      {.size = 23});
    const float share = static_cast<float>(state.tally.rival_takings) / most;
    draw_gauge(frame.canvas, {104, y}, {width - 126, 9}, share, palette::lawn);
    frame.canvas.icon("rival", {104 + (width - 126) * share, y}, 28);
}

} // namespace

DayCards::DayCards(const State& state)
    : takings_{state.progress.today.takings()}, stars_{stars_today(state.progress, state.tuning)},
      region_(state.city.middle().region.id) {}

void DayCards::advance(const State& state) {
    takings_.follow(state.progress.today.takings());
    stars_.follow(stars_today(state.progress, state.tuning));
    const std::vector<Order>& orders = state.progress.orders;
    for (std::size_t index = 0; index < std::min(orders.size(), orders_.size()); ++index) {
        orders_[index].follow(orders[index].have +
                              largest_order * static_cast<int>(orders[index].kind));
    }
    const RegionId region = state.city.middle().region.id;
    ticks_in_region_ = region == region_ ? ticks_in_region_ + 1 : 0;
    region_ = region;
}

Rect DayCards::draw(const Frame& frame, const State& state) const {
    const Rect region = draw_region(frame, state);
    return {.size = glm::max(region.size, draw_day(frame, state, region.size.y + 6).size)};
}

Rect DayCards::draw_briefly(const Frame& frame, const State& state) const {
    const vec2 size{294, orders_y + (state.is_race ? row_height : 0) + 6};
    const Canvas::Scope placed = frame.canvas.place({.at = vec2{margin}, .tilt = 0.6f});
    frame.canvas.card({.size = size}, {.shadow = 4});
    draw_clock(frame, state, size.x);
    draw_takings(frame, state, size.x);
    return {.size = size + margin + 6.0f};
}

Rect DayCards::draw_region(const Frame& frame, const State& state) const {
    constexpr Lettering heading{.size = 23, .room = 340};
    constexpr Lettering note{.size = 19, .colour = hud_violet, .room = 320};
    constexpr float sliding_ticks = 24;
    Canvas& canvas = frame.canvas;
    const Region& region = state.city.middle().region;
    const std::string name = region_name(frame.locale, region);

    const std::string loves = frame.locale.text(
        "SUNDAE_LOVES", {{"FLAVOUR", flavour_name(frame.locale, state.progress, region.loves)},
                         {"PERCENT", going_rate(state, region)}});
    const float widest =
        std::max(canvas.measure(name, heading).x, canvas.measure(loves, note).x + 25);
    const vec2 size{std::max(widest + 28, 230.0f), 60};

    const float shown = benday::overshoot(ticks_in_region_ / sliding_ticks);
    const float away = frame.shake ? (1 - shown) * (size.x + margin) : 0;
    const Canvas::Scope placed = canvas.place({.at = {margin - away, margin + 2}, .tilt = -1});
    canvas.card({.size = size});
    canvas.text(name, {14, 19}, Align::left, heading);
    {
        const Canvas::Scope beside = canvas.place({.at = {21, 44}});
        draw_parts(canvas, state.progress, {{region.loves}}, 22);
    }
    canvas.text(loves, {38, 44}, Align::left, note);
    return {.size = size + margin + 6.0f};
}

Rect DayCards::draw_day(const Frame& frame, const State& state, float top) const {
    constexpr float value_room = 66;
    Canvas& canvas = frame.canvas;
    float widest = 190;
    for (const Order& order : state.progress.orders) {
        widest = std::max(
            widest,
            canvas.measure(order_text(frame.locale, state.progress, order), row_lettering).x);
    }
    const auto rows = static_cast<float>(state.is_race ? 1 : state.progress.orders.size());
    const vec2 size{text_left + widest + value_room, orders_y + row_height * rows + 6};
    const Canvas::Scope placed = canvas.place({.at = {margin, top}, .tilt = 0.6f});
    canvas.card({.size = size}, {.shadow = 4});
    draw_clock(frame, state, size.x);
    draw_takings(frame, state, size.x);
    draw_orders(frame, state, size.x);
    return {.size = size + vec2{margin, top} + 6.0f};
}

/// Against the day's three stars, or in a race against the rival's.
void DayCards::draw_takings(const Frame& frame, const State& state, float width) const {
    constexpr float left = 104;
    Canvas& canvas = frame.canvas;
    const float length = width - left - 22;
    const int goal = state.is_race ? std::max({takings_.value, state.tally.rival_takings, 300})
                                   : takings_for(state.progress, state.tuning, most_stars);
    const auto most = static_cast<float>(std::max(goal, 1));
    {
        const Canvas::Scope swollen =
            canvas.place({.at = {12, takings_y}, .scale = takings_.scale()});
        canvas.text(money_text(frame.locale, takings_.value), {}, Align::left,
                    {.size = 23, .room = left - 18});
    }
    draw_gauge(canvas, {left, takings_y}, {length, 9}, static_cast<float>(takings_.value) / most,
               palette::yellow);
    if (state.is_race) {
        canvas.icon("sundae",
                    {left + length * static_cast<float>(takings_.value) / most, takings_y}, 28);
        draw_rivals_takings(frame, state, width, most);
        return;
    }
    for (int star = 1; star <= most_stars; ++star) {
        const float share =
            static_cast<float>(takings_for(state.progress, state.tuning, star)) / most;
        const Canvas::Scope swollen =
            canvas.place({.at = {left + length * share, takings_y},
                          .scale = star == stars_.value ? stars_.scale() : 1});
        canvas.icon(star <= stars_.value ? "star_won" : "star", {}, 24);
    }
}

void DayCards::draw_orders(const Frame& frame, const State& state, float width) const {
    Canvas& canvas = frame.canvas;
    const Progress& progress = state.progress;
    for (std::size_t index = 0; index < std::min(progress.orders.size(), orders_.size()); ++index) {
        const Order& order = progress.orders[index];
        const float y = orders_y + row_height * (index + 0.5f);
        canvas.icon(order_icon(order), {21, y}, 23);
        canvas.text(order_text(frame.locale, progress, order), {text_left, y}, Align::left,
                    row_lettering);
        const Canvas::Scope swollen =
            canvas.place({.at = {width - 11, y}, .scale = orders_[index].scale()});
        canvas.text(frame.locale.text("HUD_PROGRESS", {{"HAVE", order.have}, {"NEED", order.need}}),
                    {}, Align::right, row_lettering);
    }
}

} // namespace oddjobs::sundae_drive
