#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/front_layout.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/poster.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

/// Its job's name is its name in the menu, and makes its keys in the locale.
struct JobPanel {
    std::string job;
    Rect area;
    MakePage page;
    Poster poster;
};

JobPanel make_panel(const Context& context, const JobModule& job, const Rect& area) {
    const JobPages& pages = job.pages();
    benday::Options options = context.next_options(job.facts());
    options.seats = benday::most_seats;
    options.seed = "harbour";
    options.difficulty = 3;
    options.place = pages.poster_place.empty() ? options.place : pages.poster_place;
    const std::string name(job.facts().name);
    return {name, area, pages.make_page, Poster(context.jobs.named(name), options, area)};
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

class FrontPage : public Page {
public:
    explicit FrontPage(Book& book)
        : Page(book), story_job_(first_job_with(&JobPages::make_story_panel)) {
        const std::vector<Rect> areas = job_panel_areas(static_cast<int>(job_modules().size()));
        for (const JobModule& job : job_modules()) {
            panels_.push_back(make_panel(context(), job, areas.at(panels_.size())));
        }
        if (story_job_ != nullptr) {
            story_ = story_job_->pages().make_story_panel();
        }
    }

    std::string first_focus() const override {
        const std::string& last = profile().save->last_game.job;
        const bool is_here =
            last == party_name || std::ranges::count(panels_, last, &JobPanel::job) > 0;
        return is_here ? last : panels_[0].job;
    }

    void advance() override {
        if (story_) {
            story_->advance(context());
        }
        // The panel in focus loads first, and the others one by one.
        const std::string& focus = book().focus();
        bool is_busy = std::ranges::any_of(panels_, [&](const JobPanel& panel) {
            return panel.job == focus && panel.poster.is_loading();
        });
        for (JobPanel& panel : panels_) {
            if (panel.job == focus || !is_busy || !panel.poster.is_loading()) {
                panel.poster.advance(context(), panel.job == focus);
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
        add_button("BOOK_CREW", palette::walls[2], turning_to(make_crew_page));
        add_button("OUTFITTERS_TITLE", palette::walls[0], turning_to(make_outfitters_page));
        add_button("MEDALS_TITLE", palette::glass, turning_to(make_medals_page));
        add_button("MENU_OPTIONS", palette::lawn, turning_to(make_options_page));
        add_button("BOOK_CREDITS", palette::walls[4], turning_to(make_credits_page));
        add_button("MENU_QUIT", palette::white, [this] { context().wants_to_quit = true; });
    }

    void draw_right(Pen& pen) override {
        for (JobPanel& panel : std::span(panels_).subspan(1)) {
            draw_job(pen, panel);
        }
        draw_story(pen, on_page(right_page, {0, 446}, {332, 166}));

        const auto add_panel = [&](const std::string& id, float top, Colour fill,
                                   const MakePage& make) {
            pen.button(on_page(right_page, {356, top}, {176, 44}),
                       pen.text(key_for("", id) + "_TITLE"), fill,
                       {.id = id, .press = turning_to(make)});
        };
        add_panel("lessons", 446, palette::mint, make_lessons_page);
        add_panel("gallery", 507, palette::glass, make_gallery_page);
        add_panel("workshop", 568, palette::walls[0], make_workshop_page);
    }

private:
    std::function<void()> turning_to(const MakePage& make) const {
        return [this, make] {
            book().turn_to(make);
        };
    }

    /// Whoever opens a job is its first player.
    void open(const MakePage& lobby) const {

        const benday::DeviceId device = book().last_device();
        if (seating().people().none() && device == benday::mouse) {
            seating().join_for_now(device);
        } else if (seating().people().none()) {
            seating().join(device);
        }
        book().turn_to(lobby);
    }

    void draw_job(Pen& pen, JobPanel& panel) const {
        const std::string key = key_for("", panel.job);
        pen.enlist(panel.area, {.id = panel.job, .press = [this, &panel] {
                                    open(panel.page);
                                }});
        panel.poster.draw(pen);
        pen.caption(panel.area, pen.text(key));
        pen.tag(panel.area, pen.text(key + "_TAG"));
    }

    void draw_party(Pen& pen, const Rect& area) const {
        pen.enlist(area, {.id = std::string(party_name), .press = [this] {
                              open(make_party_page);
                          }});
        pen.panel(area, palette::roofs[3]);
        pen.canvas.icon("party", area.corner + vec2{36, 35}, 52);
        pen.canvas.text(pen.text("PARTY_NIGHT"), area.corner + vec2{68, 35}, Align::left,
                        {.size = 40, .colour = palette::yellow, .outline = 3.5f, .room = 280});
        pen.tag(area, pen.text("PARTY_NIGHT_TAG"));
    }

    void draw_story(Pen& pen, const Rect& area) {
        if (story_) {
            pen.enlist(area, {.id = "story", .press = [this] {
                                  open(story_job_->pages().make_page);
                              }});
            story_->draw(pen, area, *profile().save);
        }
    }

    std::vector<JobPanel> panels_;
    const JobModule* story_job_;
    std::unique_ptr<StoryPanel> story_;
};

} // namespace

std::unique_ptr<Page> make_front_page(Book& book) {
    return std::make_unique<FrontPage>(book);
}

} // namespace oddjobs
