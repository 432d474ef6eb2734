#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/book/polaroid.hpp"
#include "oddjobs/shell/book/poster.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

/// Its job's name is its name in the menu, and makes its keys in the locale.
struct JobPanel {
    std::string job;
    Rect area;
    Book::MakeSpread spread;
    Poster poster;
};

JobPanel make_panel(const Desk& desk, const benday::Job& job, const Rect& area,
                    Book::MakeSpread spread, std::string_view place) {
    benday::Options options = desk.options(job);
    options.seats = benday::most_seats;
    options.seed = "harbour";
    options.difficulty = 3;
    options.place = place;
    return {std::string(job.facts().name), area, std::move(spread), Poster(job, options, area)};
}

void draw_masthead(Pen& pen) {
    const Rect area = on_page(left_page, {0, 0}, {532, 150});
    pen.panel(area, palette::blue);
    std::vector<vec2> burst = benday::star_points(14, 0.7f, 1);
    for (vec2& corner : burst) {
        corner *= vec2{262, 90};
    }
    const Canvas::Scope placed = pen.canvas.place({.at = area.centre()});
    pen.canvas.shape(burst, {.fill = palette::red, .shadow = 0});

    const Canvas::Scope tilted = pen.canvas.place({.tilt = -4});
    benday::Lettering lettering{.size = 84, .colour = palette::ink, .outline = 5, .room = 450};
    pen.canvas.text(pen.text("GAME_MASTHEAD"), {6, 7}, Align::centre, lettering);
    lettering.colour = palette::yellow;
    pen.canvas.text(pen.text("GAME_MASTHEAD"), {}, Align::centre, lettering);
}

class FrontSpread : public Spread {
public:
    explicit FrontSpread(Book& book)
        : Spread(book),
          panels_{make_panel(desk(), *desk().bin_day, on_page(left_page, {0, 180}, {532, 226}),
                             make_bin_day_spread, "town"),
                  make_panel(desk(), *desk().sundae_drive, on_page(right_page, {0, 4}, {254, 204}),
                             make_sundae_spread, "city"),
                  make_panel(desk(), *desk().bag_drop, on_page(right_page, {278, 4}, {254, 204}),
                             make_bag_drop_spread, "turn-about"),
                  make_panel(desk(), *desk().dust_up, on_page(right_page, {0, 232}, {220, 190}),
                             make_dust_up_spread, "glasshouse"),
                  make_panel(desk(), *desk().wobble_league,
                             on_page(right_page, {244, 232}, {288, 190}), make_wobble_spread,
                             "aquarium")} {}

    std::string first_focus() const override {
        const std::string& last = desk().save->last_game.job;
        const bool is_here =
            last == party_name || std::ranges::count(panels_, last, &JobPanel::job) > 0;
        return is_here ? last : panels_[0].job;
    }

    void advance() override {
        polaroid_.develop(desk());
        // The panel in focus loads first, and the others one by one.
        const std::string& focus = book().menu().focus();
        bool is_busy = std::ranges::any_of(panels_, [&](const JobPanel& panel) {
            return panel.job == focus && panel.poster.is_loading();
        });
        for (JobPanel& panel : panels_) {
            if (panel.job == focus || !is_busy || !panel.poster.is_loading()) {
                panel.poster.advance(desk(), panel.job == focus);
            }
            is_busy = is_busy || panel.poster.is_loading();
        }
    }

    void rest() override {
        for (JobPanel& panel : panels_) {
            panel.poster.rest();
        }
    }

    void draw_left(Pen& pen) override {
        draw_masthead(pen);
        draw_job(pen, panels_[0]);

        draw_party(pen, on_page(left_page, {0, 424}, {532, 70}));

        int place = 0;
        const auto add_button = [&](const std::string& key, Colour fill,
                                    std::function<void()> press) {
            const benday::ivec2 cell{place % 3, place / 3};
            pen.button(on_page(left_page, vec2{cell} * vec2{183, 58} + vec2{0, 512}, {166, 42}),
                       pen.text(key), fill, {.id = key, .press = std::move(press)});
            ++place;
        };
        add_button("BOOK_CREW", palette::walls[2], turning_to(make_crew_spread));
        add_button("OUTFITTERS_TITLE", palette::walls[0], turning_to(make_outfitters_spread));
        add_button("MEDALS_TITLE", palette::glass, turning_to(make_medals_spread));
        add_button("MENU_OPTIONS", palette::lawn, turning_to(make_options_spread));
        add_button("BOOK_CREDITS", palette::walls[4], turning_to(make_credits_spread));
        add_button("MENU_QUIT", palette::white, book().doors().quit);
    }

    void draw_right(Pen& pen) override {
        for (JobPanel& panel : std::span(panels_).subspan(1)) {
            draw_job(pen, panel);
        }
        draw_story(pen, on_page(right_page, {0, 446}, {332, 166}));

        const auto add_panel = [&](const std::string& id, float top, Colour fill,
                                   const Book::MakeSpread& make) {
            pen.button(on_page(right_page, {356, top}, {176, 44}),
                       pen.text(key_for("", id) + "_TITLE"), fill,
                       {.id = id, .press = turning_to(make)});
        };
        add_panel("lessons", 446, palette::mint, make_lessons_spread);
        add_panel("gallery", 507, palette::glass, make_gallery_spread);
        add_panel("workshop", 568, palette::walls[0], make_workshop_spread);
    }

private:
    std::function<void()> turning_to(const Book::MakeSpread& make) const {
        return [this, make] {
            book().turn_to(make);
        };
    }

    /// Whoever opens a job is its first player.
    void open(const Book::MakeSpread& lobby) const {
        benday::Seating& seating = desk().seating;
        const benday::DeviceId device = book().menu().last_device();
        if (seating.people().none() && device == benday::mouse) {
            seating.join_for_now(device);
        } else if (seating.people().none()) {
            seating.join(device);
        }
        book().turn_to(lobby);
    }

    void draw_job(Pen& pen, JobPanel& panel) const {
        const std::string key = key_for("", panel.job);
        pen.enlist(panel.area, {.id = panel.job, .press = [this, &panel] {
                                    open(panel.spread);
                                }});
        panel.poster.draw(pen);
        pen.caption(panel.area, pen.text(key));
        pen.tag(panel.area, pen.text(key + "_TAG"));
    }

    void draw_party(Pen& pen, const Rect& area) const {
        pen.enlist(area, {.id = std::string(party_name), .press = [this] {
                              open(make_party_spread);
                          }});
        pen.panel(area, palette::roofs[3]);
        pen.canvas.icon("party", area.corner + vec2{36, 35}, 52);
        pen.canvas.text(pen.text("PARTY_NIGHT"), area.corner + vec2{68, 35}, Align::left,
                        {.size = 40, .colour = palette::yellow, .outline = 3.5f, .room = 280});
        pen.tag(area, pen.text("PARTY_NIGHT_TAG"));
    }

    void draw_story(Pen& pen, const Rect& area) {
        const Save& save = *desk().save;
        pen.enlist(area, {.id = "story", .press = [this] {
                              open(panels_[0].spread);
                          }});
        pen.panel(area, palette::walls[1]);
        {
            const Canvas::Scope shrunk =
                pen.canvas.place({.at = area.corner + vec2{72, 100}, .scale = 0.5f});
            polaroid_.draw(pen, save, {}, 196);
        }

        const std::optional<Run>& run = save.bin_day.run;
        const Rect bubble{area.corner + vec2{150, 46}, {172, 84}};
        pen.canvas.shape({bubble.corner + vec2{4, 32}, bubble.corner + vec2{4, 56},
                          bubble.corner + vec2{-16, 62}},
                         {.fill = palette::white, .shadow = 0});
        pen.canvas.card(bubble, {.fill = palette::white, .shadow = 0, .corner = 22});
        const std::string words =
            run ? pen.text("STORY_NEXT", {{"DAY", name_of_next_day(pen.frame.locale, *run)}})
                : pen.text("STORY_NO_RUN");
        pen.paragraph({bubble.corner + 8.0f, bubble.size - 16.0f}, words, 18);
        pen.caption(area, pen.text("STORY_TITLE"));
        pen.tag(area, pen.text("HUD_MONEY", {{"MONEY", save.money}}));
    }

    std::array<JobPanel, 5> panels_;
    Polaroid polaroid_;
};

} // namespace

std::unique_ptr<Spread> make_front_spread(Book& book) {
    return std::make_unique<FrontSpread>(book);
}

} // namespace oddjobs
