#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/boss.hpp"
#include "oddjobs/screens/story/comic.hpp"

namespace oddjobs {
namespace {

/// After the finale, the awards are opened one by one, and the podium follows them.
class AwardsPage : public ResultsPage {
public:
    using ResultsPage::ResultsPage;

    std::string first_focus() const override {
        return "next round";
    }

    void draw_left(Pen& pen) override {
        const Rect stage = on_page(left_page, {0, 8}, {532, 300});
        const BySeat totals = totals_so_far();
        draw_podium(pen, stage, places_by(totals));
        if (are_all_open() && night.is_over()) {
            draw_winner(pen, stage);
        } else {
            pen.caption(stage, pen.text("PARTY_STANDINGS"));
        }
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const Rect name = on_page(left_page, {136 * seat, 322}, {124, 36});
            draw_name(pen, name, seat);
            pen.canvas.text(std::to_string(totals.at(seat)), name.centre() + vec2{0, 44},
                            benday::Align::centre, {.size = 44});
        }
        const Rect office = on_page(left_page, {0, 420}, {532, 192});
        pen.panel(office, palette::walls[2]);
        draw_boss(pen.frame, office.corner + vec2{96, 190}, 0.88f, seconds() - opened_at_);
        draw_balloon(pen.canvas, {office.corner + vec2{206, 22}, {308, 140}},
                     office.corner + vec2{152, 116}, remark(pen), 24);
    }

    void draw_right(Pen& pen) override {
        for (int index = 0; index < std::ssize(awards_); ++index) {
            draw_award(pen, on_page(right_page, {0, 8 + 172 * index}, {532, 154}), index);
        }
        const std::string key = night.is_over() ? "PARTY_READ" : "PARTY_PLAY_OFF";
        const auto press = [this] {
            if (are_all_open()) {
                go_on();
            } else {
                open_next();
            }
        };
        pen.button(on_page(right_page, {0, 536}, {532, 76}),
                   pen.text(are_all_open() ? key : "AWARDS_NEXT"), palette::lawn,
                   {.id = "next round", .press = press});
    }

private:
    bool are_all_open() const {
        return opened_ == std::ssize(awards_);
    }

    void open_next() {
        ++opened_;
        opened_at_ = seconds();
        play_cue(are_all_open() && night.is_over() ? "win" : "unlock");
    }

    BySeat totals_so_far() const {
        BySeat totals = night.points_after(night.plan.rounds);
        for (const Award& award : std::span(awards_).first(opened_)) {
            totals.at(award.seat) += award_points;
        }
        return totals;
    }

    std::string remark(const Pen& pen) const {
        if (!are_all_open()) {
            return pen.text("AWARDS_BOSS", {{"POINTS", award_points}});
        }
        return pen.text(
            night.is_over() ? "AWARDS_BOSS_WINNER" : "AWARDS_BOSS_TIE",
            {{"NAME", seat_names(pen.frame.locale, audience_of(pen.frame), night.leaders())}});
    }

    void draw_winner(Pen& pen, const Rect& stage) const {
        const benday::Canvas::Scope placed = pen.canvas.place(
            {.at = stage.corner + vec2{stage.size.x / 2, 14},
             .tilt = -3,
             .scale =
                 pen.frame.shake ? benday::overshoot(0.1f + 2 * (seconds() - opened_at_)) : 1});
        pen.canvas.text(
            pen.text("GAZETTE_WIN", {{"NAME", seat_name(pen.frame, night.winner())}}), {},
            benday::Align::centre,
            {.size = 84, .colour = palette::seats.at(night.winner()), .outline = 5, .room = 540});
    }

    void draw_award(Pen& pen, const Rect& area, int index) const {
        if (index >= opened_) {
            pen.canvas.card(area, {.fill = palette::white});
            pen.canvas.shape(
                {area.corner, area.corner + vec2{area.size.x, 0}, area.centre() + vec2{0, 24}},
                {.fill = palette::paper, .shadow = 0});
            pen.canvas.icon("question", area.centre() + vec2{0, 14}, 64);
            return;
        }
        const Award& award = awards_.at(index);
        const bool swells = index + 1 == opened_ && pen.frame.shake;
        const benday::Canvas::Scope placed = pen.canvas.place(
            {.at = area.centre(),
             .tilt = index % 2 == 0 ? -1.0f : 1.0f,
             .scale = swells ? benday::overshoot(0.3f + 3 * (seconds() - opened_at_)) : 1});
        const Rect card = benday::centred({}, area.size);
        pen.panel(card, mix(palette::seats.at(award.seat), palette::white, 0.55f));
        pen.canvas.icon("prize", card.corner + vec2{66, 77}, 104);
        pen.canvas.text(award_for(pen.frame.locale, award.feat), card.corner + vec2{128, 38},
                        benday::Align::left,
                        {.size = 40, .colour = palette::yellow, .outline = 3.2f, .room = 390});
        pen.canvas.text(feat_count(pen.frame.locale, award.feat, award.count),
                        card.corner + vec2{130, 78}, benday::Align::left,
                        {.size = 22, .room = 386});
        draw_name(pen, {card.corner + vec2{130, 100}, {220, 40}}, award.seat);
        pen.canvas.text("+" + std::to_string(award_points), card.corner + vec2{510, 120},
                        benday::Align::right,
                        {.size = 48, .colour = palette::white, .outline = 3.5f});
    }

    std::vector<Award> awards_ = night.awards();
    int opened_ = 0;
    float opened_at_ = 0;
};

} // namespace

std::unique_ptr<Page> make_awards_page(Book& book) {
    return std::make_unique<AwardsPage>(book);
}

} // namespace oddjobs
