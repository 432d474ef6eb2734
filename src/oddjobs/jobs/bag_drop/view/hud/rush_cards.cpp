#include "oddjobs/jobs/bag_drop/view/hud/rush_cards.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

using benday::Align;
using benday::centred;
using benday::Frame;

RushCards::RushCards(const Rush& rush, const benday::Options& options)
    : rush_(rush), best_(best_extra().in(options).value_or(0)) {}

std::pair<int, int> RushCards::progress(int side) const {
    const int delivered = rush_.sides().at(side).delivered;
    if (const std::optional<int> goal = rush_.terms().goal) {
        return {std::min(delivered, *goal), *goal};
    }
    return {delivered % rush_.tuning().overtime.wave, rush_.tuning().overtime.wave};
}

void RushCards::advance() {
    for (int side = 0; side < std::ssize(rush_.sides()); ++side) {
        Motion& motion = motions_.at(side);
        const auto [have, need] = progress(side);
        motion.filled =
            glm::mix(motion.filled, static_cast<float>(have) / static_cast<float>(need), 0.15f);
        motion.lives.follow(rush_.sides()[side].lost);
        motion.multiplier.follow(rush_.multiplier(side) - 1);
        motion.wave.follow(rush_.terms().wave);
    }
}

void RushCards::draw(const Frame& frame, const Rect& row) const {
    if (const std::optional<Contest>& contest = rush_.terms().contest) {
        draw_contest(frame, *contest, row);
        return;
    }
    constexpr float gap = 14;
    const auto sides = static_cast<float>(rush_.sides().size());
    const float width = (row.size.x - 3 * gap * (sides - 1)) / sides;
    const std::array shares =
        sides > 1 ? std::array{0.3f, 0.3f, 0.22f, 0.18f} : std::array{0.19f, 0.29f, 0.23f, 0.29f};
    constexpr std::array cards{&RushCards::draw_coming, &RushCards::draw_meter,
                               &RushCards::draw_lives, &RushCards::draw_score};
    for (int side = 0; side < std::ssize(rush_.sides()); ++side) {
        float left = row.corner.x + static_cast<float>(side) * (width + 3 * gap);
        for (std::size_t card = 0; card < cards.size(); ++card) {
            const float size = std::round(shares.at(card) * (width - 3 * gap));
            (this->*cards.at(card))(frame, side, {{left, row.corner.y}, {size, row.size.y}});
            left += size + gap;
        }
    }
}

/// The bags to come, the clock with the time until the seats move on, and each seat's count.
void RushCards::draw_contest(const Frame& frame, const Contest& contest, const Rect& row) const {
    constexpr float gap = 12;
    constexpr float warning_seconds = 3;
    Canvas& canvas = frame.canvas;
    const float width = std::round(row.size.x / 6 - gap);
    const auto card_at = [&](int place) {
        return Rect{row.corner + vec2{(width + gap) * static_cast<float>(place), 0},
                    {width, row.size.y}};
    };
    const auto seconds_in = [](int ticks) {
        return (ticks + benday::ticks_per_second - 1) / benday::ticks_per_second;
    };
    draw_coming(frame, 0, card_at(0));
    const int left = contest.ticks - rush_.hall().clock();
    const int to_move = seconds_in(left % contest.stint_ticks);
    const bool warns = contest.prize == Prize::bags && left > contest.stint_ticks && to_move > 0 &&
                       to_move <= warning_seconds;
    canvas.card(card_at(1), {.fill = warns ? palette::orange : palette::yellow, .shadow = 4});
    canvas.text(warns ? frame.locale.text("RUSH_ALL_CHANGE", {{"SECONDS", to_move}})
                      : benday::minutes_and_seconds(seconds_in(std::max(left, 0))),
                card_at(1).centre(), Align::centre,
                {.size = warns ? 24.0f : 34.0f, .room = width - 10, .lines = 2});
    for (int seat = 0; seat < rush_.seats(); ++seat) {
        const Rect card = card_at(2 + seat);
        canvas.card(card,
                    {.fill = rush_.is_hammer_ready(seat) ? palette::seats.at(seat) : palette::smoke,
                     .shadow = 4});
        letter_seat(frame, seat, {card.corner + vec2{0, card.size.y / 2 - 15}, {width - 46, 30}});
        canvas.text(std::to_string(rush_.credits().at(seat)),
                    card.centre() + vec2{width / 2 - 10, 0}, Align::right, benday::outlined(32));
    }
}

void RushCards::draw_coming(const Frame& frame, int side, const Rect& area) const {
    const Side& shown = rush_.sides().at(side);
    frame.canvas.card(area, {.shadow = 4});
    constexpr int places = 4;
    const float pitch = (area.size.x - 12) / places;
    for (int place = 0; place < std::min<std::ptrdiff_t>(std::ssize(shown.coming), places);
         ++place) {
        const Luggage& luggage = shown.coming[place];
        const Canvas::Scope placed = frame.canvas.place(
            {.at = {area.corner.x + 6 + pitch * (static_cast<float>(place) + 0.5f),
                    area.centre().y}});
        draw_bag(frame.canvas, {luggage.hue, luggage.form, rush_.hall().fed() + place},
                 std::min(pitch * 1.2f, 58.0f), luggage.form == Form::lengthy ? -45 : 0);
    }
}

void RushCards::draw_meter(const Frame& frame, int side, const Rect& area) const {
    const Motion& motion = motions_.at(side);
    const auto [have, need] = progress(side);
    const Canvas::Scope swollen =
        frame.canvas.place({.at = area.centre(), .scale = motion.wave.scale()});
    const Rect card = centred({}, area.size);
    frame.canvas.card(card, {.fill = palette::white, .shadow = 4});
    frame.canvas.fill({card.corner + 1.5f, (card.size - 3.0f) * vec2{motion.filled, 1}},
                      palette::mint);
    const std::string_view goal_key = rush_.sides().size() > 1 ? "RUSH_RACE_METER" : "BAGS_METER";
    const std::string_view key = rush_.terms().wave > 0 ? "RUSH_WAVE_METER" : goal_key;
    frame.canvas.text(
        frame.locale.text(key, {{"HAVE", have}, {"NEED", need}, {"WAVE", rush_.terms().wave}}), {},
        Align::centre, {.size = 26, .room = card.size.x - 12});
}

/// With no lives to lose, it counts the bags that have been lost.
void RushCards::draw_lives(const Frame& frame, int side, const Rect& area) const {
    const int hearts = rush_.terms().lives;
    const float pitch = std::min((area.size.x - 12) / static_cast<float>(hearts), 34.0f);
    const Canvas::Scope swollen = frame.canvas.place(
        {.at = area.centre(), .scale = (1 + motions_.at(side).lives.scale()) / 2});
    frame.canvas.card(centred({}, area.size), {.shadow = 4});
    if (hearts == Terms::endless_lives) {
        frame.canvas.icon("bump", {-24, 0}, 34);
        frame.canvas.text(std::to_string(rush_.sides().at(side).lost), {20, 0}, Align::centre,
                          {.size = 30});
        return;
    }
    for (int heart = 0; heart < hearts; ++heart) {
        const bool is_kept = heart < rush_.lives(side);
        frame.canvas.icon("heart", {pitch * (static_cast<float>(2 * heart + 1 - hearts) / 2), 0},
                          is_kept ? pitch : 0.6f * pitch, is_kept ? palette::red : palette::paper);
    }
}

/// In Versus the pips count toward the next trouble that the side sends, and there is no score.
void RushCards::draw_score(const Frame& frame, int side, const Rect& area) const {
    Canvas& canvas = frame.canvas;
    const Side& shown = rush_.sides().at(side);
    const Tuning& tuning = rush_.tuning();
    canvas.card(area, {.fill = palette::yellow, .shadow = 4});
    if (rush_.sides().size() > 1) {
        canvas.icon("bag_drop/spanner", area.centre() - vec2{0, 10}, 28);
        draw_pips(canvas, area.centre() + vec2{0, 15}, shown.streak % tuning.versus.run,
                  tuning.versus.run, 11);
        return;
    }
    constexpr float combo_width = 96;
    const vec2 middle{area.centre().x - combo_width / 2, area.centre().y};
    const float room = area.size.x - combo_width - 8;
    canvas.text(std::to_string(shown.score), middle - vec2{0, best_ > 0 ? 10 : 0}, Align::centre,
                {.size = 32, .room = room});
    if (best_ > 0) {
        canvas.text(frame.locale.text(shown.score > best_ ? "RUSH_NEW_BEST" : "RUSH_BEST",
                                      {{"SCORE", best_}}),
                    middle + vec2{0, 15}, Align::centre, {.size = 18, .room = room});
    }
    const int multiplier = rush_.multiplier(side);
    const Canvas::Scope swollen =
        canvas.place({.at = {area.corner.x + area.size.x - combo_width / 2, area.centre().y},
                      .scale = motions_.at(side).multiplier.scale()});
    canvas.text("×" + std::to_string(multiplier), {0, -9}, Align::centre,
                {.size = 30, .colour = multiplier > 1 ? palette::red : palette::ink});
    constexpr int pips = 5;
    draw_pips(canvas, {0, 16},
              multiplier == tuning.top_combo
                  ? pips
                  : shown.streak % tuning.combo_step * pips / tuning.combo_step,
              pips, 11);
}

} // namespace oddjobs::bag_drop
