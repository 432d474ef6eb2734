#include "benday/core/clock.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/wobble_league/career/cup_play.hpp"
#include "oddjobs/jobs/wobble_league/pages/pages.hpp"
#include "oddjobs/jobs/wobble_league/pages/trophy_shelf.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::Align;

/// The clubhouse, with its trophies, and the chosen cup's table and next match.
class LeaguePage : public Page {
public:
    LeaguePage(Book& book, int cup) : Page(book), cup_(cup) {}

    std::string first_focus() const override {
        return "play";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        const Rect shelf = on_page(left_page, {0, 8}, {532, 220});
        pen.live_panel(shelf, palette::roofs[1], [this](const benday::Frame& frame) {
            shelf_.draw(frame, career().trophies, cup_,
                        static_cast<float>(ticks_) * benday::seconds_per_tick);
        });
        pen.caption(shelf, pen.text("LEAGUE_CLUBHOUSE"));
        for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
            draw_cup_button(pen, cup);
        }
        pen.note(on_page(left_page, {0, 466}, {532, 92}),
                 pen.text(is_open() ? "LEAGUE_NOTE" : "LEAGUE_SHUT"), 19);
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        pen.heading(right_page, pen.text(key_for("CUP_", cup_names.at(cup_))));
        draw_table(pen);
        const Rect card = on_page(right_page, {0, 330}, {532, 226});
        if (run().is_over()) {
            draw_ending(pen, card);
        } else {
            draw_next_match(pen, card);
        }
        draw_buttons(pen);
    }

private:
    const Career& career() const {
        return profile().save->section<Career>();
    }

    /// One that has never begun shows the draw that it will begin with.
    CupRun run() const {
        CupRun shown = career().runs.at(cup_);
        shown.seed = shown.seed.empty() ? fresh_seed_ : shown.seed;
        return shown;
    }

    bool is_open() const {
        return is_cup_open(cup_, career().trophies);
    }

    void draw_cup_button(Pen& pen, int cup) {
        const Rect area = on_page(left_page, {0, 248 + 53 * static_cast<float>(cup)}, {532, 42});
        pen.button(area, pen.text(key_for("CUP_", cup_names.at(cup))),
                   cup == cup_ ? palette::walls[0] : palette::white,
                   {.id = std::string(cup_names.at(cup)), .press = [this, cup] {
                        cup_ = cup;
                    }});
        if (!is_cup_open(cup, career().trophies)) {
            pen.canvas.icon("lock", area.corner + vec2{28, 21}, 30);
        } else if (career().trophies.at(cup) == Trophy::gold) {
            pen.canvas.icon("trophy", area.corner + vec2{28, 21}, 32);
        }
    }

    void draw_table(Pen& pen) const {
        const float row_height = 210 / static_cast<float>(run().length() + 1);
        constexpr std::array<std::string_view, 4> headings{"LEAGUE_WON", "LEAGUE_DRAWN",
                                                           "LEAGUE_LOST", "LEAGUE_POINTS"};
        const Rect panel = on_page(right_page, {0, 58}, {532, 256});
        const auto cell = [&](const std::string& text, std::size_t column, float y) {
            pen.canvas.text(text, {panel.corner.x + 350 + 48 * static_cast<float>(column), y},
                            Align::centre, {.size = 20});
        };
        pen.panel(panel, palette::walls[2]);
        float y = panel.corner.y + 20;
        for (std::size_t column = 0; column < headings.size(); ++column) {
            cell(pen.text(headings.at(column)), column, y);
        }
        y += (35 - row_height) / 2;
        int place = 0;
        for (const Standing& standing : table_of(run())) {
            y += row_height;
            const Rect row{{panel.corner.x + 10, y - row_height / 2 + 2}, {512, row_height - 4}};
            pen.canvas.card(row, {.fill = standing.rival ? palette::white : palette::yellow,
                                  .border = 2,
                                  .shadow = 0});
            const std::string name = standing.rival ? rival_name(pen.frame.locale, *standing.rival)
                                                    : pen.text("WOBBLE_CLUB");
            pen.canvas.text(std::to_string(++place) + "  " + name, {row.corner.x + 10, y},
                            Align::left, {.size = 20, .room = 305});
            const auto [lost, drawn, won] = standing.verdicts;
            const std::array numbers{won, drawn, lost, standing.points()};
            for (std::size_t column = 0; column < numbers.size(); ++column) {
                cell(std::to_string(numbers.at(column)), column, y);
            }
        }
    }

    void draw_next_match(Pen& pen, const Rect& card) const {
        const CupRun shown = run();
        const CupMatch match = shown.matches(facts().twists).at(shown.verdicts.size());
        const std::string rival = key_for("RIVAL_", rival_names.at(match.visitors.rival));
        pen.panel(card, palette::walls[4]);
        pen.caption(
            card, pen.text("LEAGUE_MATCH", {{"NUMBER", static_cast<int>(shown.verdicts.size()) + 1},
                                            {"COUNT", shown.length()}}));
        Rect row{card.corner + vec2{12, 48}, {506, 33}};
        const auto add = [&](std::string_view icon, const std::string& label,
                             const std::string& value) {
            pen.record(row, icon, label, value);
            row.corner.y += 39;
        };
        add("team_blue", pen.text(rival),
            pen.text(key_for(
                "SKILL_", benday::skill_names.at(static_cast<std::size_t>(match.visitors.skill)))));
        add(sport_icon(match.sport),
            pen.text(key_for("SPORT_", sport_names.at(static_cast<std::size_t>(match.sport)))),
            pen.text(key_for("PLACE_", arena_names.at(static_cast<std::size_t>(match.arena)))));
        add(twist_icon(match.twist), pen.text("WOBBLE_TWIST"),
            twist_name(pen.frame.locale, match.twist));
        pen.note({row.corner, {row.size.x, 52}}, pen.text(rival + "_BOAST"), 18);
    }

    void draw_ending(Pen& pen, const Rect& card) const {
        const Trophy trophy = trophy_for(run());
        const std::string key =
            key_for("LEAGUE_", trophy_names.at(static_cast<std::size_t>(trophy)));
        pen.panel(card, trophy == Trophy::none ? palette::walls[4] : palette::walls[0]);
        pen.note({card.corner + vec2{12, 142}, {506, 72}}, pen.text(key + "_NOTE"), 20);
        const benday::Canvas::Scope placed =
            pen.canvas.place({.at = card.corner + vec2{266, 72}, .tilt = -3});
        draw_burst(pen.canvas, pen.text(key),
                   trophy == Trophy::none ? palette::smoke : team_colour(0), 40);
    }

    void draw_buttons(Pen& pen) {
        const Rect main = on_page(right_page, {0, 572}, {316, 42});
        const CupRun shown = run();
        const bool leads_on = shown.is_over() && cup_ + 1 < std::ssize(cup_names) &&
                              is_cup_open(cup_ + 1, career().trophies);
        if (!is_open()) {
            pen.button(main, pen.text("LEAGUE_LOCKED"), palette::smoke,
                       {.id = "play", .press = [this] {
                            play_cue("menu_refuse");
                        }});
        } else if (leads_on) {
            pen.button(main, pen.text("LEAGUE_NEXT_CUP"), palette::mint,
                       {.id = "play", .press = [this] {
                            ++cup_;
                        }});
        } else if (shown.is_over()) {
            pen.button(main, pen.text("LEAGUE_AGAIN"), palette::mint,
                       {.id = "play", .press = [this] {
                            start_again();
                        }});
        } else {
            pen.button(main, pen.text("LEAGUE_PLAY"), palette::mint,
                       {.id = "play", .press = [this] {
                            play();
                        }});
        }
        if (leads_on || (!shown.is_over() && !shown.verdicts.empty())) {
            pen.button(on_page(right_page, {332, 572}, {200, 42}),
                       pen.text(leads_on ? "LEAGUE_AGAIN" : "LEAGUE_WITHDRAW"), palette::white,
                       {.id = "again", .press = [this] {
                            ask_to_start_again();
                        }});
        }
    }

    void keep(const CupRun& kept) const {
        profile().save.change(
            [kept](Save& save) { save.section<Career>().runs.at(kept.cup) = kept; });
    }

    void start_again() const {
        keep({.cup = cup_, .seed = profile().new_seed()});
    }

    void ask_to_start_again() const {
        if (run().is_over()) {
            start_again();
            return;
        }
        const benday::Locale& locale = book().locale();
        book().tell({.title = locale.text("LEAGUE_WITHDRAW"),
                     .text = locale.text("LEAGUE_WITHDRAW_NOTE"),
                     .answers = {{locale.text("LEAGUE_WITHDRAW"),
                                  [this] {
                                      start_again();
                                  }},
                                 {locale.text("LEAGUE_CARRY_ON")}},
                     .is_risky = true});
    }

    void play() const {
        keep(run());
        play_cup_match(book(), cup_, [cup = cup_](Book& opened) {
            return std::make_unique<LeaguePage>(opened, cup);
        });
    }

    int cup_;
    std::string fresh_seed_ = profile().new_seed();
    TrophyShelf shelf_;
    int ticks_ = 0;
};

} // namespace

/// It opens at a run that is under way, or else at the hardest cup that is open.
std::unique_ptr<Page> make_league_page(Book& book) {
    const auto& career = book.context().profile.save->section<Career>();
    int chosen = 0;
    bool is_under_way = false;
    for (const CupRun& run : career.runs) {
        const bool has_begun = !run.verdicts.empty() && !run.is_over();
        if (is_cup_open(run.cup, career.trophies) && (has_begun || !is_under_way)) {
            chosen = run.cup;
            is_under_way = has_begun;
        }
    }
    return std::make_unique<LeaguePage>(book, chosen);
}

} // namespace oddjobs::wobble_league
