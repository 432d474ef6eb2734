#include "benday/core/text.hpp"
#include "oddjobs/art/accessories.hpp"
#include "oddjobs/book/contest_page.hpp"
#include "oddjobs/jobs/wobble_league/career/play.hpp"
#include "oddjobs/jobs/wobble_league/pages/pages.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/podium.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Wobble League's own pages: the animals, the match's settings, and the records.
class WobblePage : public ContestPage {
public:
    explicit WobblePage(Book& book)
        : ContestPage(book, book.context().jobs.named(facts().name),
                      book.context().profile.save->section<Career>().matches_won) {}

    std::string first_focus() const override {
        return "grounds";
    }

    void draw_right(Pen& pen) override {
        draw_start(pen);
        if (draw_boss_or_settings(pen, on_page(right_page, {0, 144}, {532, 266}),
                                  pen.text(remark_key()), "WOBBLE_SPORT")) {
            draw_settings(pen);
        }
        draw_records(pen);
        draw_foot(pen, lessons_of(facts().name), "WOBBLE_SEED_");
    }

private:
    std::string remark_key() const {
        if (book().focus() == "league") {
            return "LEAGUE_CUPS_BOSS";
        }
        return book().focus() == "grounds" ? "LEAGUE_GROUNDS_BOSS" : "CONTEST_BOSS";
    }

    void draw_settings(Pen& pen) {
        Rect row = on_page(right_page, {0, 144}, {532, 36});
        draw_names(pen, row, "WOBBLE_SPORT", "SPORT_", sport_names, options.mode);
        draw_names(pen, row, "WOBBLE_ARENA", "PLACE_", arena_names, options.place);
        draw_choice(pen, row, "WOBBLE_TWIST", twist_name(pen.frame.locale, options.twist),
                    [this](int step) { step_twist(step); });
        draw_teams_and_bots(pen, row);
        draw_choice(pen, row, "DAY_DIFFICULTY",
                    pen.text("WOBBLE_ROWDINESS_" + std::to_string(options.difficulty)),
                    [this](int step) { step_difficulty(step); });
    }

    const Career& career() const {
        return profile().save->section<Career>();
    }

    Sport sport() const {
        return Fixture::of(options).sport;
    }

    int team_of(int seat) const {
        return Fixture{.sport = sport(), .teams = teams()}.team_of(seat);
    }

    void draw_line_up(const benday::Frame& frame, benday::SeatSet waving, float seconds) override {
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const std::tuple wanted(career().entrants.at(seat), team_of(seat),
                                    frame.costumes.at(seat));
            if (!models_.at(seat).body || modelled_.at(seat) != wanted) {
                modelled_.at(seat) = wanted;
                models_.at(seat) = std::apply(model_of, wanted);
            }
        }
        wobble_league::draw_line_up(frame, models_, seats_filled(), waving, seconds);
    }

    std::string key_prefix() const override {
        return "WOBBLE_LOBBY_";
    }

    Looks looks_of(int seat) const override {
        const Entrant& entrant = career().entrants.at(seat);
        return {.first_key = key_for("ANIMAL_", animal_names.at(entrant.animal)),
                .second_key =
                    key_for("HAT_", hat_of(entrant, context().roster.costumes().at(seat))),
                .second_colour = palette::white,
                .seat_colour = team_colour(team_of(seat))};
    }

    void step_looks(int seat, int animals, int hats) override {
        const int animal = next_animal(career().entrants.at(seat).animal, animals);
        const int hat = next_owned(*profile().save, {hats_rack, hat_worn(*profile().save, seat)});
        profile().save.change([=](Save& save) {
            save.section<Career>().entrants.at(seat).animal = animal;
            if (hats != 0) {
                wear_hat(save, seat, hat);
            }
        });
    }

    int next_animal(int index, int step) const {
        index = stepped(index, step, animal_names.size());
        while (step != 0 && !is_owned(animal_names.at(index), career().found)) {
            index = stepped(index, step, animal_names.size());
        }
        return index;
    }

    /// The slot of the switch tells of the sport that is chosen.
    void draw_bots_switch(Pen& pen) override {
        if (pen.is_in_focus("league") || pen.is_in_focus("grounds")) {
            return;
        }
        const std::string key = key_for("SPORT_", options.mode);
        pen.note(on_page(left_page, {0, 498}, {532, 62}),
                 pen.text("WOBBLE_SPORT_NOTE",
                          {{"SPORT", pen.text(key)}, {"GOAL", pen.text(key + "_GOAL")}}),
                 18);
    }

    void play(std::string_view place) const {
        benday::Options next = next_match();
        next.place = place;
        set_pairing(next, teams().are_partners);
        enter_league(book(), next, skill());
    }

    void draw_start(Pen& pen) {
        const auto draw_way_in = [&](float x, Menu::Control control, Colour fill,
                                     std::string_view icon, std::string_view key) {
            const Rect panel = on_page(right_page, {x, 8}, {168, 120});
            pen.enlist(panel, std::move(control));
            pen.panel(panel, fill);
            pen.canvas.icon(icon, panel.centre() + vec2{0, 14}, 76);
            pen.caption(panel, pen.text(key));
            return panel;
        };
        draw_way_in(0,
                    {.id = "league",
                     .press =
                         [this] {
                             book().turn_to(make_league_page);
                         }},
                    palette::walls[1], "trophy", "LEAGUE_TITLE");
        const Rect grounds = draw_way_in(182,
                                         {.id = "grounds",
                                          .press =
                                              [this] {
                                                  play(grounds_name);
                                              }},
                                         palette::lawn, "long_neck", "LEAGUE_GROUNDS");
        pen.tag(grounds,
                pen.text("HUD_PROGRESS", {{"HAVE", static_cast<int>(career().found.count())},
                                          {"NEED", static_cast<int>(hidden_names.size())}}));
        draw_way_in(364,
                    {.id = "match",
                     .press =
                         [this] {
                             play(options.place);
                         }},
                    palette::walls[0], sport_icon(sport()), "WOBBLE_START");
    }

    /// Those of the sport that is chosen.
    void draw_records(Pen& pen) const {
        const Rect panel = on_page(right_page, {0, 424}, {532, 134});
        pen.panel(panel, palette::walls[4]);
        Rect row{panel.corner + vec2{12, 10}, {506, 33}};
        const auto add = [&](std::string_view icon, const std::string& key,
                             const std::string& value) {
            pen.record(row, icon, pen.text(key), value);
            row.corner.y += 40;
        };
        const Career::Record& record = career().sports.at(static_cast<std::size_t>(sport()));
        const std::string best = sport() == Sport::paint_ball
                                     ? pen.text("DUST_PERCENT", {{"PERCENT", record.best}})
                                     : std::to_string(record.best);
        add("long_neck", "RECORD_WOBBLE_WINS",
            pen.text("RECORD_WOBBLE_OF", {{"WON", record.won}, {"PLAYED", record.played}}));
        add(sport_icon(sport()), key_for("RECORD_", options.mode), record.played > 0 ? best : "-");
        add("trophy", "RECORD_BEATEN", strongest_beaten(pen, career().matches_won));
    }

    std::array<art::animals::Model, benday::most_seats> models_;
    std::array<std::tuple<Entrant, int, benday::Costume>, benday::most_seats>
        modelled_; ///< With its team.
};

} // namespace

std::unique_ptr<Page> make_wobble_page(Book& book) {
    return std::make_unique<WobblePage>(book);
}

} // namespace oddjobs::wobble_league
