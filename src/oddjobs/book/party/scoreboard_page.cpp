#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/party/choice_cards.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/career/party/records.hpp"
#include "oddjobs/career/party/round.hpp"
#include "oddjobs/screens/boss.hpp"
#include "oddjobs/screens/play/results_comic.hpp"
#include "oddjobs/screens/round_wording.hpp"
#include "oddjobs/screens/story/comic.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

constexpr float first_stamp_seconds = 0.9f;
constexpr float stamp_seconds = 0.25f;
constexpr float tally_start = first_stamp_seconds + benday::most_seats * stamp_seconds;
constexpr float tally_seconds = 0.8f;

/// The key of how a seat's team has done. Empty if there were no teams.
std::string verdict_on(const RoundScore& score, int seat) {
    if (score.booking.round_kind().line_up == LineUp::each) {
        return "";
    }
    if (score.winners.none()) {
        return "SIDE_DREW";
    }
    return score.winners[seat] ? "SIDE_WON" : "SIDE_LOST";
}

/// Between two rounds of a party night: the last one as a comic, how the night stands, and what
/// comes next.
class ScoreboardPage : public ResultsPage {
public:
    ScoreboardPage(Book& book, std::shared_ptr<LevelStory> story)
        : ResultsPage(book), story_(story && story->best() ? std::move(story) : nullptr) {
        if (!night.next && !night.has_awards()) {
            cards_.emplace(book, night, [this](const Booking& booking) { take(booking); });
        }
    }

    std::string first_focus() const override {
        return cards_ ? cards_->first_focus() : "next round";
    }

    void advance() override {
        ResultsPage::advance();
        if (story_) {
            story_->develop(context());
        }
        if (stamps_ < benday::most_seats && seconds() >= stamp_time(stamps_)) {
            ++stamps_;
            play_cue("stamp");
        }
        if (cards_) {
            cards_->advance();
        }
    }

    std::optional<vec2> spotlight() const override {
        const bool is_tallying = seconds() < tally_start + 2 * tally_seconds;
        return is_tallying ? std::optional(right_page.corner + vec2{266, 150}) : std::nullopt;
    }

    void hear(benday::Signals& signals) override {
        ResultsPage::hear(signals);
        if (cards_) {
            cards_->hear(signals);
        }
    }

    void draw_left(Pen& pen) override {
        const Rect comic = on_page(left_page, {0, 4}, {532, 372});
        if (!story_) {
            draw_podium(pen, on_page(left_page, {0, 8}, {532, 400}), places_by(night.totals()));
            draw_back_button(pen);
            return;
        }
        draw_comic(pen.frame, *story_, comic, seconds() - 0.4f);
        for (int seat = 0; seat < std::ssize(story_->honours()); ++seat) {
            const vec2 cell{benday::ivec2{seat % 2, seat / 2}};
            draw_honour(pen.frame, seat, story_->honours().at(seat), "",
                        on_page(left_page, cell * vec2{271, 88} + vec2{0, 388}, {261, 80}));
        }
        if (!context().darkroom.is_posing()) {
            draw_back_button(pen);
        }
        draw_keepsake_buttons(pen, context(), *story_, on_page(left_page, {166, 572}, {366, 42}));
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 300});
        const auto played = static_cast<int>(night.scores.size());
        pen.panel(panel, palette::roofs[3]);
        pen.caption(panel, round_name(pen.frame.locale, played, night.plan.rounds) + ": " +
                               text_of(pen.frame.locale, night.scores.back().booking.round_kind()));
        // The rows change places as the points are added.
        const std::array before = rows_by(totals_before());
        const std::array after = rows_by(totals_now());
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const float row = glm::mix(before.at(seat), after.at(seat), tallied());
            draw_standing(pen, {panel.corner + vec2{14, 48 + 61 * row}, {504, 53}}, seat);
        }
        const Rect below = on_page(right_page, {0, 328}, {532, 286});
        if (context().darkroom.is_posing()) {
            const Canvas::Scope placed = pen.canvas.place({.at = below.centre()});
            draw_logo(pen.frame);
        } else if (cards_) {
            cards_->draw(pen, below);
        } else {
            draw_what_is_next(pen, below);
        }
    }

private:
    static float stamp_time(int seat) {
        return first_stamp_seconds + stamp_seconds * static_cast<float>(seat);
    }

    static std::array<float, benday::most_seats> rows_by(const BySeat& totals) {
        std::array<float, benday::most_seats> rows{};
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            rows.at(seat) = static_cast<float>(
                places_by(totals).at(seat) +
                std::count(totals.begin(), totals.begin() + seat, totals.at(seat)));
        }
        return rows;
    }

    /// The awards are still a secret then.
    bool follows_finale() const {
        return night.is_finale(night.scores.size() - 1);
    }

    BySeat totals_before() const {
        return night.totals_after(night.scores.size() - 1);
    }

    BySeat totals_now() const {
        return follows_finale() ? night.points_after(night.scores.size()) : night.totals();
    }

    float tallied() const {
        return benday::ease_in_out((seconds() - tally_start) / tally_seconds);
    }

    void take(const Booking& booking) {
        if (std::optional<PartyNight>& going_on = context().party) {
            going_on->next = booking;
            profile().save.change([kept = *going_on](Save& save) { keep_night(save, kept); });
            go_on();
        }
    }

    void draw_standing(Pen& pen, const Rect& row, int seat) const {
        const RoundScore& score = night.scores.back();
        const std::string verdict = verdict_on(score, seat);
        const float total = glm::mix(static_cast<float>(totals_before().at(seat)),
                                     static_cast<float>(totals_now().at(seat)), tallied());
        const vec2 right = row.corner + vec2{row.size.x - 12, row.size.y / 2};
        pen.canvas.card(row, {.fill = palette::white, .shadow = 3});
        draw_name(pen, {row.corner, {140, row.size.y}}, seat);
        pen.canvas.text(
            count_text(pen.frame.locale, score.booking.round_kind(), score.counts.at(seat)),
            row.corner + vec2{152, row.size.y / 2 + (verdict.empty() ? 0 : 11)}, Align::left,
            {.size = 21, .room = 216});
        if (!verdict.empty()) {
            pen.canvas.text(pen.text(verdict), row.corner + vec2{152, 16}, Align::left,
                            {.size = 18, .colour = palette::red, .room = 216});
        }
        pen.canvas.text(std::to_string(std::lround(total)), right, Align::right, {.size = 36});
        const float landed = benday::overshoot((seconds() - stamp_time(seat)) / stamp_seconds);
        if (landed > 0) {
            const int points = score.points.at(seat);
            const Canvas::Scope placed =
                pen.canvas.place({.at = right - vec2{88, 0}, .tilt = -4, .scale = landed});
            pen.canvas.card(benday::centred({}, {62, 38}),
                            {.fill = points > 0 ? palette::yellow : palette::pavement,
                             .shadow = 0,
                             .corner = 19});
            pen.canvas.text("+" + std::to_string(points), {}, Align::centre, {.size = 26});
        }
    }

    void draw_what_is_next(Pen& pen, const Rect& area) {
        const benday::Locale& locale = pen.frame.locale;
        std::string caption = pen.text("PARTY_OVER");
        std::string words = pen.text(follows_finale() ? "AWARDS_TEASER" : "PARTY_HOT_NEWS");
        std::string button = pen.text(follows_finale() ? "AWARDS_OPEN" : "PARTY_READ");
        std::string_view icon = follows_finale() ? "prize" : "medals/front_page";
        if (night.next && !follows_finale()) {
            caption =
                round_name(locale, static_cast<int>(night.scores.size()) + 1, night.plan.rounds);
            words = text_of(locale, night.next->round_kind());
            button = pen.text("MENU_NEXT_ROUND");
            icon = night.next->round_kind().icon;
        }
        const Rect panel{area.corner, {area.size.x, 186}};
        pen.panel(panel, palette::walls[0]);
        pen.canvas.icon(icon, panel.corner + vec2{440, 98}, 130);
        pen.caption(panel, caption);
        pen.canvas.text(
            words, panel.corner + vec2{22, 108}, Align::left,
            {.size = 44, .colour = palette::white, .outline = 3.5f, .room = 340, .lines = 2});
        const auto press = [this] {
            if (follows_finale()) {
                book().replace_with(make_awards_page);
            } else {
                go_on();
            }
        };
        pen.button({area.corner + vec2{0, 210}, {area.size.x, 76}}, button, palette::lawn,
                   {.id = "next round", .press = press});
    }

    std::shared_ptr<LevelStory> story_;
    std::optional<ChoiceCards> cards_;
    int stamps_ = 0;
};

} // namespace

MakePage scoreboard_with(std::shared_ptr<LevelStory> story) {
    return [story = std::move(story)](Book& book) {
        return std::make_unique<ScoreboardPage>(book, story);
    };
}

} // namespace oddjobs
