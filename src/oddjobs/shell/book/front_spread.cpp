#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/book/polaroid.hpp"
#include "oddjobs/shell/reel.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

constexpr std::string_view job_panel = "bin-day";

benday::Options attract_options(const Desk& desk) {
    benday::Options options = desk.options();
    options.seats = benday::most_seats;
    options.seed = "harbour";
    options.difficulty = 3;
    return options;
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

/// Icons strewn along a panel, each at a tilt of its own.
void draw_icons(Pen& pen, const Rect& area, std::span<const std::string_view> icons) {
    const auto count = static_cast<float>(icons.size());
    float place = 0.5f;
    float tilt = -9;
    for (const std::string_view icon : icons) {
        const vec2 centre{area.corner.x + 14 + (area.size.x - 28) * place / count,
                          area.centre().y + 6 + tilt};
        const Canvas::Scope placed = pen.canvas.place({.at = centre, .tilt = tilt});
        pen.canvas.icon(icon, {}, 92);
        place += 1;
        tilt = -tilt;
    }
}

class FrontSpread : public Spread {
public:
    explicit FrontSpread(Book& book)
        : Spread(book), reel_(*desk().bin_day, {attract_options(desk())}) {}

    std::string first_focus() const override {
        return std::string(job_panel);
    }

    void advance() override {
        polaroid_.develop(desk());
        if (!reel_.is_ready() || book().menu().focus() == job_panel) {
            reel_.advance();
        }
    }

    void draw_left(Pen& pen) override {
        draw_masthead(pen);
        const Rect panel = on_page(left_page, {0, 186}, {532, 322});
        pen.enlist(panel, {.id = std::string(job_panel), .press = [this] {
                               open_bin_day();
                           }});
        pen.live_panel(panel, palette::road,
                       [this](const benday::Frame& frame) { reel_.draw(frame); });
        pen.caption(panel, pen.text("BIN_DAY"));
        pen.tag(panel, pen.text("BIN_DAY_TAG"));

        float left = 0;
        const auto add_button = [&](const std::string& key, Colour fill,
                                    std::function<void()> press) {
            pen.button(on_page(left_page, {left, 536}, {120, 76}), pen.text(key), fill,
                       {.id = key, .press = std::move(press)});
            left += 137;
        };
        add_button("BOOK_CREW", palette::walls[2], turning_to(make_crew_spread));
        add_button("MENU_OPTIONS", palette::lawn, turning_to(make_options_spread));
        add_button("BOOK_CREDITS", palette::walls[4], turning_to(make_credits_spread));
        add_button("MENU_QUIT", palette::white, book().doors().quit);
    }

    void draw_right(Pen& pen) override {
        draw_story(pen, on_page(right_page, {0, 4}, {532, 380}));

        const Rect lessons = on_page(right_page, {0, 416}, {252, 196});
        pen.enlist(lessons, {.id = "lessons", .press = turning_to(make_lessons_spread)});
        pen.panel(lessons, palette::mint);
        draw_icons(pen, lessons, std::array<std::string_view, 2>{"bins", "question"});
        pen.caption(lessons, pen.text("LESSONS_TITLE"));

        const Rect gallery = on_page(right_page, {280, 416}, {252, 196});
        pen.enlist(gallery, {.id = "gallery", .press = turning_to(make_gallery_spread)});
        pen.panel(gallery, palette::seats[3]);
        draw_icons(pen, gallery, std::array<std::string_view, 2>{"gallery", "sun"});
        pen.caption(gallery, pen.text("GALLERY_TITLE"));
    }

private:
    std::function<void()> turning_to(const Book::MakeSpread& make) const {
        return [this, make] {
            book().turn_to(make);
        };
    }

    /// Whoever opens the job is its first player.
    void open_bin_day() {
        if (desk().seating.people().none()) {
            desk().seating.join(book().menu().last_device());
        }
        book().turn_to(make_bin_day_spread);
    }

    void draw_story(Pen& pen, const Rect& area) {
        const Save& save = *desk().save;
        pen.enlist(area, {.id = "story", .press = [this] {
                              open_bin_day();
                          }});
        pen.panel(area, palette::walls[1]);
        polaroid_.draw(pen, save, area.corner + vec2{168, 204}, 250);

        const std::optional<Run>& run = save.bin_day.run;
        const Rect bubble{area.corner + vec2{336, 70}, {178, 170}};
        pen.canvas.shape({bubble.corner + vec2{4, 90}, bubble.corner + vec2{4, 126},
                          bubble.corner + vec2{-30, 134}},
                         {.fill = palette::white, .shadow = 0});
        pen.canvas.card(bubble, {.fill = palette::white, .shadow = 0, .corner = 26});
        const std::string words =
            run ? pen.text("STORY_NEXT", {{"DAY", name_of_next_day(pen.frame.locale, *run)}})
                : pen.text("STORY_NO_RUN");
        pen.paragraph({bubble.corner + 12.0f, bubble.size - 24.0f}, words);
        pen.caption(area, pen.text("STORY_TITLE"));
        pen.tag(area, pen.text("HUD_MONEY", {{"MONEY", save.money}}));
    }

    Reel reel_;
    Polaroid polaroid_;
};

} // namespace

std::unique_ptr<Spread> make_front_spread(Book& book) {
    return std::make_unique<FrontSpread>(book);
}

} // namespace oddjobs
