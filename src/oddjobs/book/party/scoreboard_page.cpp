#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/party/party_rounds.hpp"
#include "oddjobs/book/party/party_wording.hpp"
#include "oddjobs/book/party/results_page.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

constexpr float first_stamp_seconds = 0.7f;
constexpr float stamp_seconds = 0.25f;
constexpr float tally_start = first_stamp_seconds + benday::most_seats * stamp_seconds;

/// Between two rounds of a party night: what the last one scored, and how the night stands.
class ScoreboardPage : public ResultsPage {
public:
    using ResultsPage::ResultsPage;

    std::string first_focus() const override {
        return "next round";
    }

    void advance() override {
        ResultsPage::advance();
        if (stamps_ < benday::most_seats && seconds() >= stamp_time(stamps_)) {
            ++stamps_;
            play_cue("stamp");
        }
    }

    void draw_left(Pen& pen) override {
        const Rect stage = on_page(left_page, {0, 8}, {532, 270});
        draw_podium(pen, stage, night.scores.back().places());
        pen.caption(stage, round_name(pen.frame.locale, night, night.scores.size() - 1));
        pen.tag(stage, title_of(pen.frame.locale, last_round()));

        const auto head = [&](const std::string& key, float x) {
            pen.canvas.text(pen.text(key), left_page.corner + vec2{x, 300}, Align::centre,
                            {.size = 18, .room = 96});
        };
        head("PARTY_ALONE", 380);
        head("PARTY_TOGETHER", 480);
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            draw_score(pen, on_page(left_page, {0, 318 + 60 * seat}, {532, 50}), seat);
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 340});
        pen.panel(panel, palette::roofs[3]);
        pen.caption(panel, pen.text("PARTY_STANDINGS"));
        const BySeat totals = night.totals();
        std::array seats{0, 1, 2, 3};
        std::ranges::sort(seats, {}, [&](int seat) { return std::pair(-totals.at(seat), seat); });
        Rect row{panel.corner + vec2{18, 58}, {496, 54}};
        for (const int seat : seats) {
            draw_standing(pen, row, seat);
            row.corner.y += 68;
        }
        draw_next_round(pen);
    }

private:
    static float stamp_time(int seat) {
        return first_stamp_seconds + stamp_seconds * static_cast<float>(seat);
    }

    const PartyRound& last_round() const {
        return night.playlist.at(night.scores.size() - 1);
    }

    void draw_score(Pen& pen, const Rect& row, int seat) const {
        const RoundScore& score = night.scores.back();
        pen.canvas.card(row, {.fill = palette::white, .shadow = 3});
        draw_name(pen, {row.corner, {104, row.size.y}}, seat);
        pen.canvas.text(credit_text(pen.frame.locale, last_round(), score.credits.at(seat)),
                        row.corner + vec2{118, row.size.y / 2}, Align::left,
                        {.size = 24, .room = 220});

        const float landed = benday::overshoot((seconds() - stamp_time(seat)) / stamp_seconds);
        const auto stamp = [&](int points, float x) {
            const Canvas::Scope placed = pen.canvas.place(
                {.at = row.corner + vec2{x, row.size.y / 2}, .tilt = -4, .scale = landed});
            pen.canvas.card(benday::centred({}, {58, 38}),
                            {.fill = points > 0 ? palette::yellow : palette::pavement,
                             .shadow = 0,
                             .corner = 19});
            pen.canvas.text("+" + std::to_string(points), {}, Align::centre, {.size = 26});
        };
        if (landed > 0) {
            stamp(score.alone.at(seat), 380);
            stamp(score.together.at(seat), 480);
        }
    }

    /// Its bar grows by the last round's points.
    void draw_standing(Pen& pen, const Rect& row, int seat) const {
        const BySeat totals = night.totals();
        const float to_come = 1 - benday::ease_in_out((seconds() - tally_start) / 0.7f);
        const float points = static_cast<float>(totals.at(seat)) -
                             to_come * static_cast<float>(night.scores.back().totals().at(seat));
        const auto most = static_cast<float>(std::max(std::ranges::max(totals), 1));

        pen.canvas.card(row, {.fill = palette::white, .shadow = 3});
        draw_name(pen, {row.corner, {104, row.size.y}}, seat);
        const Rect bar{row.corner + vec2{116, 12}, {4 + 262 * points / most, row.size.y - 24}};
        pen.canvas.fill({bar.corner - 3.0f, bar.size + 6.0f}, palette::ink);
        pen.canvas.fill(bar, palette::seats.at(seat));
        const vec2 right = row.corner + vec2{row.size.x - 12, row.size.y / 2};
        pen.canvas.text(std::to_string(std::lround(points)), right, Align::right, {.size = 34});
        if (to_come == 0 && night.leaders()[seat]) {
            pen.canvas.icon("trophy", right - vec2{70, 0}, 40);
        }
    }

    void draw_next_round(Pen& pen) const {
        const Rect panel = on_page(right_page, {0, 372}, {532, 140});
        pen.panel(panel, palette::walls[0]);
        const bool is_over = night.is_over();
        pen.canvas.icon(is_over ? "medals/front_page" : icon_of(night.next_round()),
                        panel.corner + vec2{440, 74}, 108);
        pen.caption(panel, is_over ? pen.text("PARTY_OVER")
                                   : round_name(pen.frame.locale, night, night.scores.size()));
        pen.canvas.text(is_over ? pen.text("PARTY_HOT_NEWS")
                                : title_of(pen.frame.locale, night.next_round()),
                        panel.corner + vec2{22, 88}, Align::left,
                        {.size = 44, .colour = palette::white, .outline = 3.5f, .room = 350});

        const auto go_on = [this, is_over] {
            if (is_over) {
                book().replace_with(make_gazette_page);
            } else {
                play_party_round(book());
            }
        };
        pen.button(on_page(right_page, {0, 536}, {532, 76}),
                   pen.text(is_over ? "PARTY_READ" : "MENU_NEXT_ROUND"), palette::lawn,
                   {.id = "next round", .press = go_on});
    }

    int stamps_ = 0;
};

} // namespace

std::unique_ptr<Page> make_scoreboard_page(Book& book) {
    return std::make_unique<ScoreboardPage>(book);
}

} // namespace oddjobs
