#include "oddjobs/jobs/bin_day/view/hud.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/round_clock.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/view/notices.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Frame;
using benday::Rect;

constexpr float hud_margin = 20;

Rect draw_clock(const Frame& frame, const Glimpse& glimpse) {
    const vec2 centre = glimpse.state.level->scramble
                            ? corner_clock
                            : vec2{frame.canvas.size().x / 2, corner_clock.y};
    return draw_round_clock(frame, glimpse.state.deadline() - glimpse.now().clock, centre);
}

/// Each has its health or, in a scramble, what is in its pocket.
Rect draw_seats(const Frame& frame, const State& state) {
    constexpr float gap = 13;
    constexpr float height = 44;
    constexpr float pocket_width = 76;
    Canvas& canvas = frame.canvas;
    const vec2 start{hud_margin, canvas.size().y - hud_margin - height};
    vec2 corner = start;
    for (int seat = 0; seat < state.level->seats; ++seat) {
        const int most = most_health(state, seat);
        const float value_width =
            state.level->scramble ? pocket_width : 18.0f * static_cast<float>(most);
        const float room = canvas.size().x / 10;
        const Rect name{corner + vec2{3, 7},
                        {width_of(frame, {.seat = seat, .room = room, .height = 30}), 30}};
        const float width = name.size.x + value_width + 12;
        canvas.card({corner, {width, height}},
                    {.fill = palette::seats.at(seat), .see_through = true});
        letter_seat(frame, seat, name);
        const vec2 value = corner + vec2{width - 7 - value_width / 2, height / 2};
        if (state.level->scramble) {
            canvas.text(
                frame.locale.text("HUD_MONEY", {{"MONEY", state.world.tally.earned.at(seat)}}),
                value, Align::centre, benday::outlined(26, pocket_width));
        } else {
            draw_pips(canvas, value, state.world.crew[seat].health, most, 15);
        }
        corner.x += width + gap;
    }
    return {start, {corner.x - start.x, height + hud_margin}};
}

} // namespace

void Hud::advance(const State& state) {
    const auto all = standings(state);
    for (std::size_t index = 0; index < all.size(); ++index) {
        incentives_[index].follow(is_restraint(all[index].incentive.aim) ? 0 : all[index].have);
    }
    pay_.follow(state.world.tally.pay);
    streak_.follow(state.world.tally.streak);
}

std::vector<Rect> Hud::draw(const Frame& frame, const Glimpse& glimpse, const benday::Minimap& map,
                            std::span<const Rect> keep_clear) {
    if (glimpse.state.level->scramble) {
        std::vector cards{draw_clock(frame, glimpse)};
        if (frame.shows_score) {
            cards.push_back(draw_seats(frame, glimpse.state));
        }
        return cards;
    }
    const Rect pay = draw_pay(frame);
    std::vector cards{draw_incentives(frame, glimpse.state), draw_clock(frame, glimpse), pay,
                      draw_seats(frame, glimpse.state)};
    if (glimpse.now().tally.streak > 0) {
        cards.push_back(draw_streak(frame, glimpse.state, pay.corner.x));
    }
    if (glimpse.state.level->has_levers()) {
        cards.push_back(draw_map(frame, glimpse, map, keep_clear));
    }
    return cards;
}

/// The map has two places at the right, and moves to the other when that covers less.
Rect Hud::draw_map(const Frame& frame, const Glimpse& glimpse, const benday::Minimap& map,
                   std::span<const Rect> keep_clear) {
    const float seconds = glimpse.seconds;
    constexpr float under_pay = 84;
    constexpr float sliding_seconds = 0.3f;
    constexpr float settling_seconds = 2;
    const Rect low{frame.canvas.size() - map.side - hud_margin - 4.0f, vec2{map.side + 6}};
    const Rect high{{low.corner.x, under_pay}, low.size};
    const auto covered_by = [&](const Rect& card) {
        constexpr int weight_of_worker = 6;
        const auto is_under = [&](const Rect& rect) {
            return rect.overlaps(card);
        };
        return std::ranges::count_if(keep_clear, is_under) +
               weight_of_worker *
                   std::ranges::count_if(keep_clear.first(glimpse.now().crew.size()), is_under);
    };
    const bool is_better_high = covered_by(high) < covered_by(low);
    if (!map_moved_at_) {
        map_moved_at_ = seconds - settling_seconds;
        is_map_high_ = is_better_high;
    } else if (is_better_high != is_map_high_ && covered_by(is_map_high_ ? high : low) > 0 &&
               seconds >= *map_moved_at_ + settling_seconds) {
        map_moved_at_ = seconds;
        is_map_high_ = is_better_high;
    }
    const float slid = benday::ease_in_out((seconds - *map_moved_at_) / sliding_seconds);
    const Rect card{glm::mix(low.corner, high.corner, is_map_high_ ? slid : 1 - slid), low.size};
    map.draw(frame.canvas, card.corner);
    return card;
}

/// The multiplier, over a bar that fills toward the next.
Rect Hud::draw_streak(const Frame& frame, const State& state, float right) const {
    constexpr vec2 size{92, 47};
    const Tuning::Streak& tuning = state.tuning().streak;
    const int times = state.pay_times();
    const float toward_next =
        times == tuning.most_times
            ? 1
            : static_cast<float>(state.world.tally.streak % tuning.bins_per_step) /
                  static_cast<float>(tuning.bins_per_step);
    Canvas& canvas = frame.canvas;
    const vec2 centre{right - 6 - size.x / 2, 44};
    const Canvas::Scope placed = canvas.place({.at = centre, .tilt = -3, .scale = streak_.scale()});
    canvas.card(centred({}, size),
                {.fill = times > 1 ? palette::yellow : palette::paper, .see_through = true});
    canvas.icon("streak", {-24, -4}, 26);
    canvas.text(frame.locale.text("LABEL_USES", {{"USES", times}}), {14, -4}, Align::centre,
                {.size = 27});
    const Rect bar{{-36, 12}, {72, 6}};
    canvas.fill(bar, palette::ink);
    canvas.fill({bar.corner, bar.size * vec2{toward_next, 1}}, palette::orange);
    return centred(centre, size + 10.0f);
}

Rect Hud::draw_incentives(const Frame& frame, const State& state) const {
    constexpr float row_height = 38;
    constexpr float text_left = 48;
    constexpr float value_room = 108;
    constexpr benday::Lettering lettering{.size = 22};
    Canvas& canvas = frame.canvas;

    std::vector<benday::Notice::Row> rows;
    float widest = 118;
    for (const Standing& standing : standings(state)) {
        rows.push_back(incentive_row(frame.locale, standing));
        if (standing.incentive.aim == Aim::par && !standing.out_of_reach) {
            // It counts down, as the clock beside it does.
            rows.back().value =
                benday::minutes_and_seconds(standing.incentive.need - standing.have);
        }
        widest = std::max(widest, canvas.measure(rows.back().text, lettering).x);
    }
    const vec2 size{text_left + widest + value_room, 3 * row_height + 14};
    const vec2 corner{hud_margin, hud_margin + 3};
    const Canvas::Scope placed = canvas.place({.at = corner, .tilt = -1.5f});
    canvas.card({.size = size}, {.see_through = true});
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const float y = 7 + row_height * (static_cast<float>(index) + 0.5f);
        canvas.icon(rows[index].icon, {26, y}, 31);
        canvas.text(rows[index].text, {text_left, y}, Align::left, lettering);
        const Canvas::Scope swollen =
            canvas.place({.at = {size.x - 14, y}, .scale = incentives_[index].scale()});
        canvas.text(rows[index].value, {}, Align::right, lettering);
    }
    return {.size = corner + size + 6.0f};
}

Rect Hud::draw_pay(const Frame& frame) const {
    constexpr benday::Lettering lettering{.size = 29};
    Canvas& canvas = frame.canvas;
    const std::string text = frame.locale.text("HUD_MONEY", {{"MONEY", pay_.value}});
    const vec2 size{std::max(canvas.measure(text, lettering).x + 30, 126.0f), 47};
    const vec2 centre{canvas.size().x - hud_margin - 4 - size.x / 2, 44};
    const Canvas::Scope placed = canvas.place({.at = centre, .tilt = 2});
    canvas.card(centred({}, size), {.see_through = true});
    const Canvas::Scope swollen = canvas.place({.scale = pay_.scale()});
    canvas.text(text, {}, Align::centre, lettering);
    return centred(centre, size + 10.0f);
}

} // namespace oddjobs::bin_day
