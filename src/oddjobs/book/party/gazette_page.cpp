#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/party/party_wording.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/career/calendar.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;

constexpr Colour newsprint = benday::rgb(0xf4f1ea);

/// The morning after a party night: a front page for its winner, and the results.
class GazettePage : public ResultsPage {
public:
    explicit GazettePage(Book& book) : ResultsPage(book) {
        play_cue("crowd_cheer");
    }

    std::string first_focus() const override {
        return "again";
    }

    void draw_left(Pen& pen) override {
        pen.canvas.card({left_page.corner - 8.0f, left_page.size + 16.0f}, {.fill = newsprint});
        draw_masthead(pen);

        const bool is_shared = night.leaders().count() > 1;
        const std::string key = is_shared ? "GAZETTE_TIE" : "GAZETTE_WIN";
        const std::vector<benday::Locale::Value> facts{
            {"NAME", guest_names(pen.frame.locale, night.leaders(), people)},
            {"POINTS", std::ranges::max(night.totals())},
            {"ROUNDS", static_cast<int>(night.scores.size())},
            {"LEAD", lead()}};
        pen.canvas.text(pen.text(key, facts), left_page.corner + vec2{266, 152}, Align::centre,
                        {.size = 72, .colour = winners_colour(), .outline = 3, .room = 524});

        const Rect photo = on_page(left_page, {4, 204}, {524, 300});
        draw_podium(pen, photo, night.places());
        pen.paragraph(on_page(left_page, {4, 514}, {524, 96}), pen.text(key + "_STORY", facts), 21);
    }

    void draw_right(Pen& pen) override {
        const Rect sheet{right_page.corner - 8.0f, {548, 492}};
        pen.canvas.card(sheet, {.fill = newsprint});
        pen.canvas.text(pen.text("GAZETTE_RESULTS"), right_page.corner + vec2{4, 24}, Align::left,
                        {.size = 34, .room = 200});
        const BySeat totals = night.totals();
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            draw_name(pen, benday::centred({column_of(seat), right_page.corner.y + 24}, {76, 36}),
                      seat);
            pen.canvas.text(std::to_string(totals.at(seat)),
                            {column_of(seat), right_page.corner.y + 446}, Align::centre,
                            {.size = 40});
        }
        for (std::size_t round = 0; round < night.scores.size(); ++round) {
            draw_round(pen, round);
        }
        pen.canvas.fill(on_page(right_page, {0, 414}, {532, 3}), palette::ink);
        pen.canvas.text(pen.text("GAZETTE_TOTAL"), right_page.corner + vec2{4, 446}, Align::left,
                        {.size = 28, .room = 200});

        pen.record(on_page(right_page, {0, 504}, {532, 44}), "coin", pen.text("GAZETTE_PAY"),
                   pen.text("HUD_MONEY", {{"MONEY", night.pay}}));
        pen.button(on_page(right_page, {0, 568}, {256, 46}), pen.text("GAZETTE_AGAIN"),
                   palette::lawn, {.id = "again", .press = [this] {
                                       book().turn_back();
                                   }});
        pen.button(on_page(right_page, {276, 568}, {256, 46}), pen.text("OUTFITTERS_TITLE"),
                   palette::walls[0], {.id = "outfitters", .press = [this] {
                                           book().turn_to(make_outfitters_page);
                                       }});
    }

private:
    static float column_of(int seat) {
        return right_page.corner.x + 250 + 81 * static_cast<float>(seat);
    }

    Colour winners_colour() const {
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            if (night.leaders() == benday::only_seat(seat)) {
                return palette::seats.at(seat);
            }
        }
        return palette::white;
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
    void draw_round(Pen& pen, std::size_t index) const {
        const float height = 360 / static_cast<float>(night.scores.size());
        const float y = right_page.corner.y + 50 + height * (static_cast<float>(index) + 0.5f);
        const float size = std::min(height - 1, 44.0f);
        const benday::Lettering lettering{.size = std::clamp(0.6f * size, 18.0f, 26.0f),
                                          .room = 200 - size};
        const PartyRound& round = night.playlist.at(index);
        pen.canvas.icon(icon_of(round), {right_page.corner.x + 4 + size / 2, y}, size);
        pen.canvas.text(title_of(pen.frame.locale, round), {right_page.corner.x + 12 + size, y},
                        Align::left, lettering);
        const RoundScore& score = night.scores.at(index);
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const vec2 centre{column_of(seat), y};
            if (score.best()[seat] && !score.best().all()) {
                pen.canvas.card(
                    benday::centred(centre, {48, size}),
                    {.fill = palette::yellow, .border = 2, .shadow = 0, .corner = size / 2});
            }
            pen.canvas.text(std::to_string(score.totals().at(seat)), centre, Align::centre,
                            lettering);
        }
    }

    std::string date_ = today();
};

} // namespace

std::unique_ptr<Page> make_gazette_page(Book& book) {
    return std::make_unique<GazettePage>(book);
}

} // namespace oddjobs
