#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/contest_page.hpp"
#include "oddjobs/jobs/dust_up/career/play.hpp"
#include "oddjobs/jobs/dust_up/pages/pages.hpp"
#include "oddjobs/jobs/dust_up/pages/portraits.hpp"
#include "oddjobs/jobs/dust_up/variants/variants.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

/// Stands in the page's options for the twist that the seed picks.
constexpr std::string_view surprise = "surprise";

/// Dust-Up's own pages: the aliens, the way to the ladder, the match's settings, and the records.
class DustUpPage : public ContestPage {
public:
    explicit DustUpPage(Book& book)
        : ContestPage(book, book.context().jobs.named(facts().name),
                      book.context().profile.save->section<Career>().matches_won,
                      Seats::even_or_odd) {
        options.twist = surprise;
        // A first match has fewer kinds of thing to learn.
        options.difficulty = career().matches == 0 ? 1 : options.difficulty;
    }

    std::string first_focus() const override {
        const bool has_rival_left = career().ladder < std::ssize(rivals);
        return has_rival_left && seating().people().count() < 2 ? "ladder" : "match";
    }

    void draw_right(Pen& pen) override {
        draw_ways_in(pen);
        const std::string remark =
            pen.text(pen.is_in_focus("ladder") ? "DUST_LADDER_NOTE" : "CONTEST_BOSS");
        if (draw_boss_or_settings(pen, on_page(right_page, {0, 164}, {532, 208}), remark,
                                  "DUST_HOUSE")) {
            draw_settings(pen);
        }
        draw_records(pen);
        draw_foot(pen, lessons_of(facts().name), "DUST_SEED_");
    }

private:
    void draw_settings(Pen& pen) {
        Rect row = on_page(right_page, {0, 164}, {532, 33});
        draw_names(pen, row, "DUST_HOUSE", "PLACE_", house_names, options.place);
        draw_choice(pen, row, "DUST_TWIST", pen.text(twist_key()),
                    [this](int step) { step_twist(step, {"", surprise}); });
        draw_teams_and_bots(pen, row);
        draw_choice(pen, row, "DAY_DIFFICULTY", pen.text(difficulty_key()),
                    [this](int step) { step_difficulty(step); });
    }

    const Career& career() const {
        return profile().save->section<Career>();
    }

    std::string difficulty_key() const {
        return "DUST_DIFFICULTY_" + std::to_string(options.difficulty);
    }

    benday::Options chosen_match() const {
        benday::Options next = options;
        next.seats = teams().seats;
        next.mode = mode_names.at(teams().are_partners ? 1 : 0);
        set_cast(next, career().cast);
        return next;
    }

    void play() const {
        benday::Options next = next_match();
        next.mode = chosen_match().mode;
        next.twist = next.twist == surprise ? twist_for_seed(next.seed) : next.twist;
        play_match(book(), next, skill());
    }

    std::string twist_key() const {
        return key_for("DUST_TWIST_", options.twist.empty() ? benday::no_twist : options.twist);
    }

    void draw_line_up(const benday::Frame& frame, benday::SeatSet waving, float seconds) override {
        const Rect area = frame.units_of(frame.area.value_or(Rect{}));
        const float zoom = area.size.x / 640;
        const Canvas::Scope clipped = frame.canvas.clip(area);
        draw_backdrop(frame.canvas, area,
                      benday::find_name(house_names, options.place).value_or(0));
        benday::Options full = chosen_match();
        full.seats = benday::most_seats;
        std::vector<Figure> figures = figures_of(full);
        std::ranges::copy(figures_of(chosen_match()), figures.begin());
        dress(figures, frame.costumes);
        for (const Figure& figure : figures) {
            const Canvas::Scope faded =
                frame.canvas.place({.opacity = figure.seat < teams().seats ? 1 : 0.3f});
            const float across = (static_cast<float>(figure.seat) + 0.5f) / benday::most_seats;
            const float hop = waving[figure.seat] ? 30 * std::abs(std::sin(9 * seconds)) : 0;
            draw_portrait(
                frame.canvas, figure, area.corner + area.size * vec2{across, 0.94f}, zoom,
                {.facing = figure.seat < 2 && figure.seat + 1 < teams().seats ? 1.0f : -1.0f,
                 .mood = waving[figure.seat] ? Mood::glad : Mood::calm,
                 .bob = hop},
                seconds);
        }
    }

    std::string key_prefix() const override {
        return "DUST_LOBBY_";
    }

    Looks looks_of(int seat) const override {
        const Outfit outfit = cast_of(chosen_match()).at(seat);
        return {.first_key = key_for("DUST_BREED_", breed_names.at(outfit.breed)),
                .second_key = key_for("DUST_HAT_", hat_names.at(outfit.hat)),
                .second_colour = palette::white,
                .seat_colour = palette::seats.at(seat)};
    }

    /// It skips a team-mate's breed.
    void step_looks(int seat, int breeds, int hats) override {
        Cast cast = cast_of(chosen_match());
        Outfit& outfit = cast.at(seat);
        const auto is_mates = [&](int breed) {
            const benday::SeatSet mates = teams().seats_of(teams().team_of(seat)).reset(seat);
            return std::ranges::any_of(figures_of(chosen_match()), [&](const Figure& figure) {
                return mates[figure.seat] && figure.outfit.breed == breed;
            });
        };
        outfit.breed = stepped(outfit.breed, breeds, breed_names.size());
        outfit.breed =
            stepped(outfit.breed, is_mates(outfit.breed) ? breeds : 0, breed_names.size());
        outfit.hat = stepped(outfit.hat, hats, free_hats + career().ladder);
        profile().save.change([cast](Save& save) { save.section<Career>().cast = cast; });
    }

    /// The slot of the switch tells of the choice that is in focus.
    void draw_bots_switch(Pen& pen) override {
        std::string key = key_for("DUST_RULE_", options.place);
        if (pen.is_in_focus("DAY_DIFFICULTY")) {
            key = difficulty_key() + "_NOTE";
        } else if (pen.is_in_focus("DUST_TWIST")) {
            key = twist_key() + "_NOTE";
        } else if (pen.is_in_focus("DUST_TEAMS") && teams().seats == 3) {
            key = "DUST_HANDICAP";
        } else if (pen.is_in_focus("ladder")) {
            return;
        }
        pen.note(on_page(left_page, {0, 498}, {532, 62}), pen.text(key), 19);
    }

    void draw_ways_in(Pen& pen) {
        const Rect ladder = on_page(right_page, {0, 8}, {258, 140});
        const int top = static_cast<int>(rivals.size());
        pen.enlist(ladder, {.id = "ladder", .press = [this] {
                                book().turn_to(make_ladder_page);
                            }});
        pen.panel(ladder, palette::walls[0]);
        pen.canvas.icon("ladder", ladder.corner + vec2{52, 86}, 84);
        draw_portrait(pen.canvas, rival_figure(std::min(career().ladder, top - 1)),
                      ladder.corner + vec2{150, 132}, 0.56f, {.facing = -1}, 0);
        pen.caption(ladder, pen.text("DUST_LADDER"));
        pen.tag(ladder, pen.text("HUD_PROGRESS", {{"HAVE", career().ladder}, {"NEED", top}}));

        const Rect match = on_page(right_page, {274, 8}, {258, 140});
        pen.enlist(match, {.id = "match", .press = [this] {
                               play();
                           }});
        pen.panel(match, palette::walls[2]);
        for (const Figure& figure : figures_of(default_options(facts()))) {
            const float facing = figure.side == Side::tidy ? 1 : -1;
            draw_portrait(pen.canvas, figure, match.corner + vec2{129 - 70 * facing, 132}, 0.54f,
                          {.facing = facing, .mood = Mood::fierce, .lean = 12, .tool = -40}, 0);
        }
        pen.caption(match, pen.text("DUST_START"));
    }

    void draw_records(Pen& pen) const {
        const Rect panel = on_page(right_page, {0, 386}, {532, 172});
        pen.panel(panel, palette::walls[4]);
        Rect row{panel.corner + vec2{12, 9}, {506, 33}};
        const auto add = [&](std::string_view icon, std::string_view key,
                             const std::string& value) {
            pen.record(row, icon, pen.text(key), value);
            row.corner.y += 40;
        };
        const int seconds = career().quickest_win / benday::ticks_per_second;
        add("broom", "RECORD_TIDY", std::to_string(career().rounds_won.at(index_of(Side::tidy))));
        add("mallet", "RECORD_MESS", std::to_string(career().rounds_won.at(index_of(Side::mess))));
        add("coffee", "RECORD_QUICKEST", seconds > 0 ? benday::minutes_and_seconds(seconds) : "-");
        add("trophy", "RECORD_BEATEN", strongest_beaten(pen, career().matches_won));
    }
};

} // namespace

std::unique_ptr<Page> make_dust_up_page(Book& book) {
    return std::make_unique<DustUpPage>(book);
}

} // namespace oddjobs::dust_up
