#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/play/results_comic.hpp"
#include "oddjobs/screens/round_wording.hpp"
#include "oddjobs/screens/story/comic.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;

constexpr Colour newsprint = benday::rgb(0xf4f1ea);

/// Empty if the night has no best moment, or its game is no longer kept.
std::optional<LevelStory> story_of_scoop(Context& context, const PartyNight& night) try {
    if (!night.scoop) {
        return std::nullopt;
    }
    return LevelStory(footage_of(context, night.scoop->file), {night.scoop->incident});
} catch (const benday::Error& problem) {

    warn(problem.what());
    return std::nullopt;
}

/// The morning after a party night: a front page for its winner, and the results.
class GazettePage : public ResultsPage {
public:
    explicit GazettePage(Book& book) : ResultsPage(book), scoop_(story_of_scoop(context(), night)) {
        play_cue("crowd_cheer");
    }

    std::string first_focus() const override {
        return "again";
    }

    void advance() override {
        ResultsPage::advance();
        if (scoop_) {
            scoop_->develop(context());
        }
    }

    void draw_left(Pen& pen) override {
        pen.canvas.card({left_page.corner - 8.0f, left_page.size + 16.0f}, {.fill = newsprint});
        draw_masthead(pen);

        const std::vector<benday::Locale::Value> facts{
            {"NAME", seat_name(pen.frame, night.winner())},
            {"POINTS", std::ranges::max(night.totals())},
            {"ROUNDS", static_cast<int>(night.scores.size())},
            {"LEAD", lead()}};
        pen.canvas.text(
            pen.text("GAZETTE_WIN", facts), left_page.corner + vec2{266, 146}, Align::centre,
            {.size = 72, .colour = palette::seats.at(night.winner()), .outline = 3, .room = 524});
        draw_photo(pen, on_page(left_page, {4, 194}, {524, 316}));
        pen.paragraph(on_page(left_page, {4, 516}, {524, 96}), pen.text("GAZETTE_WIN_STORY", facts),
                      21);
    }

    void draw_right(Pen& pen) override {
        const Rect sheet{right_page.corner - 8.0f, {548, 500}};
        pen.canvas.card(sheet, {.fill = newsprint});
        pen.canvas.text(pen.text("GAZETTE_RESULTS"), right_page.corner + vec2{4, 24}, Align::left,
                        {.size = 34, .room = 200});
        const BySeat totals = night.totals();
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            {
                const benday::Canvas::Scope tilted = pen.canvas.place(
                    {.at = {column_of(seat), right_page.corner.y + 20}, .tilt = -20});
                draw_seat_tag(pen.frame, {.seat = seat, .room = 100}, {});
            }
            pen.canvas.text(std::to_string(totals.at(seat)),
                            {column_of(seat), right_page.corner.y + 424}, Align::centre,
                            {.size = 40});
        }
        for (std::size_t round = 0; round < night.scores.size(); ++round) {
            const RoundScore& score = night.scores.at(round);
            const RoundKind& kind = score.booking.round_kind();
            draw_row(pen, round + (night.is_play_off(round) ? 1 : 0), kind.icon,
                     text_of(pen.frame.locale, kind), score.points);
        }
        BySeat for_awards{};
        for (const Award& award : night.awards()) {
            for_awards.at(award.seat) += award_points;
        }
        draw_row(pen, night.plan.rounds, "prize", pen.text("GAZETTE_AWARDS"), for_awards);
        pen.canvas.fill(on_page(right_page, {0, 394}, {532, 3}), palette::ink);
        pen.canvas.text(pen.text("GAZETTE_TOTAL"), right_page.corner + vec2{4, 424}, Align::left,
                        {.size = 28, .room = 200});
        pen.canvas.text(pen.text("GAZETTE_PAY") + ": " +
                            pen.text("HUD_MONEY", {{"MONEY", night.pay}}),
                        right_page.corner + vec2{4, 470}, Align::left, {.size = 21, .room = 520});
        if (scoop_) {
            draw_keepsake_buttons(pen, context(), *scoop_,
                                  on_page(right_page, {0, 510}, {532, 40}));
        }
        if (!context().darkroom.is_posing()) {
            pen.button(on_page(right_page, {0, 568}, {261, 46}), pen.text("GAZETTE_AGAIN"),
                       palette::lawn, {.id = "again", .press = [this] {
                                           book().turn_back();
                                       }});
            pen.button(on_page(right_page, {271, 568}, {261, 46}), pen.text("OUTFITTERS_TITLE"),
                       palette::walls[0], {.id = "outfitters", .press = [this] {
                                               book().turn_to(make_outfitters_page);
                                           }});
        }
    }

private:
    static float column_of(int seat) {
        return right_page.corner.x + 250 + 81 * static_cast<float>(seat);
    }

    void draw_photo(Pen& pen, const Rect& area) const {
        if (scoop_) {
            draw_comic(pen.frame, *scoop_, area, seconds());
            pen.tag(area, pen.text("GAZETTE_SCOOP"));
        } else {
            draw_podium(pen, area, places_by(night.totals()));
        }
    }

    int lead() const {
        return std::ranges::max(night.totals()) - best_among(night.totals(), ~night.leaders());
    }

    void draw_masthead(Pen& pen) const {
        pen.canvas.text(pen.text("GAZETTE_TITLE"), left_page.corner + vec2{266, 30}, Align::centre,
                        {.size = 52, .room = 524});
        pen.canvas.fill(on_page(left_page, {0, 64}, {532, 4}), palette::ink);
        pen.canvas.text(date_, left_page.corner + vec2{4, 83}, Align::left, {.size = 18});
        pen.canvas.text(pen.text("GAZETTE_EXTRA"), left_page.corner + vec2{528, 83}, Align::right,
                        {.size = 18, .room = 380});
        pen.canvas.fill(on_page(left_page, {0, 98}, {532, 2}), palette::ink);
    }

    /// The best of the round are ringed.
    void draw_row(Pen& pen, std::size_t index, std::string_view icon, const std::string& title,
                  const BySeat& points) const {
        const float height = 344 / static_cast<float>(night.scores.size() + 1);
        const float y = right_page.corner.y + 46 + height * (static_cast<float>(index) + 0.5f);
        const float size = std::min(height - 1, 44.0f);
        const benday::Lettering lettering{.size = std::clamp(0.6f * size, 18.0f, 26.0f),
                                          .room = 204 - size};
        const benday::SeatSet best = seats_with_most(points);
        pen.canvas.icon(icon, {right_page.corner.x + 4 + size / 2, y}, size);
        pen.canvas.text(title, {right_page.corner.x + 12 + size, y}, Align::left, lettering);
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const vec2 centre{column_of(seat), y};
            if (best[seat] && !best.all()) {
                pen.canvas.card(
                    benday::centred(centre, {48, size}),
                    {.fill = palette::yellow, .border = 2, .shadow = 0, .corner = size / 2});
            }
            pen.canvas.text(std::to_string(points.at(seat)), centre, Align::centre, lettering);
        }
    }

    std::optional<LevelStory> scoop_;
    std::string date_ = today();
};

} // namespace

std::unique_ptr<Page> make_gazette_page(Book& book) {
    return std::make_unique<GazettePage>(book);
}

} // namespace oddjobs
