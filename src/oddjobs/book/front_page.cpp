#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/front_layout.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/poster.hpp"
#include "oddjobs/screens/boss.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Canvas;
using benday::key_for;

using PageMaker = decltype(JobPages::make_page);

constexpr Rect party_area{left_page.corner + vec2{0, 128}, {532, 270}};

/// Its job's name is its name in the menu, and makes its keys in the locale.
struct JobPanel {
    std::string job;
    SlantedPanel shape;
    PageMaker page;
    Poster poster;
};

JobPanel make_panel(const Context& context, const JobModule& job, const SlantedPanel& shape,
                    Colour colour) {
    const JobPages& pages = job.pages();
    benday::Options options = context.next_options(job.facts());
    options.seats = benday::most_seats;
    options.seed = "harbour";
    options.difficulty = 3;
    options.place = pages.poster_place.empty() ? options.place : pages.poster_place;
    const std::string name(job.facts().name);
    return {name, shape, pages.make_page,
            Poster(context.jobs.named(name), options, {shape.area, colour, pages.icon})};
}

/// Party night and the jobs, which the boss hands out.
class FrontPage : public Page {
public:
    explicit FrontPage(Book& book) : Page(book) {
        const std::vector<SlantedPanel> shapes = job_panels(static_cast<int>(job_modules().size()));
        for (const JobModule& job : job_modules()) {
            const std::size_t index = panels_.size();
            panels_.push_back(make_panel(context(), job, shapes.at(index),
                                         palette::walls.at(index % palette::walls.size())));
        }
    }

    std::string first_focus() const override {
        const std::string& last = profile().save->last_game.job;
        const bool is_here =
            last == party_name || std::ranges::count(panels_, last, &JobPanel::job) > 0;
        return is_here ? last : panels_[0].job;
    }

    void advance() override {
        ++ticks_;
        const std::string& focus = book().focus();
        if (std::exchange(spoken_of_, focus) != focus) {
            spoke_at_ = ticks_;
        }
        photograph_party();
        // The panel in focus loads first, and the others one by one.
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
        draw_party(pen);
        {
            const Canvas::Scope placed =
                pen.canvas.place({.at = left_page.corner + vec2{266, 56}, .scale = 0.8f});
            draw_logo(pen.frame);
        }
        draw_office(pen, on_page(left_page, {0, 404}, {532, 150}));
        float left = 0;
        const auto add_button = [&](const std::string& key, Colour fill,
                                    std::function<void()> press) {
            pen.button(on_page(left_page, {left, 572}, {122, 42}), pen.text(key), fill,
                       {.id = key, .press = std::move(press)});
            left += 136.5f;
        };
        add_button("BOOK_CREW", palette::walls[2], turning_to(make_crew_page));
        add_button("BOOK_EXTRAS", palette::walls[0], turning_to(make_extras_page));
        add_button("MENU_OPTIONS", palette::lawn, turning_to(make_options_page));
        add_button("MENU_QUIT", palette::white, [this] { context().wants_to_quit = true; });
    }

    void draw_right(Pen& pen) override {
        for (JobPanel& panel : panels_) {
            draw_job(pen, panel);
        }
    }

private:
    std::function<void()> turning_to(PageMaker make) const {
        return [this, make] {
            book().turn_to(make);
        };
    }

    std::function<void()> joining(PageMaker lobby) const {
        return [this, lobby] {
            seat_the_reader();
            book().turn_to(lobby);
        };
    }

    float seconds_since(int tick) const {
        return static_cast<float>(ticks_ - tick) * benday::seconds_per_tick;
    }

    void draw_job(Pen& pen, JobPanel& panel) const {
        const std::string key = key_for("", panel.job);
        const auto& [area, cuts] = panel.shape;
        const bool is_focused = pen.enlist(area, {.id = panel.job, .press = joining(panel.page)});
        panel.poster.draw(pen);
        pen.slant(area, cuts, is_focused);
        pen.caption({area.corner + cuts[0], area.size - cuts[0]}, pen.text(key));
        pen.tag({area.corner + cuts[3], area.size - cuts[2] - cuts[3]}, pen.text(key + "_TAG"));
    }

    /// The picture has room for one live panel, so this one is a photograph while a job's is alive.
    void photograph_party() {
        const benday::Costumes costumes = context().roster.costumes();
        if (std::min(party_pixels_.x, party_pixels_.y) >= 1 &&
            (!party_still_ || costumes != party_costumes_)) {
            party_costumes_ = costumes;
            const benday::Frame frame = context().begin_picture(party_pixels_);
            studio().draw_chase(frame, 0);
            party_still_ = std::make_shared<const benday::Image>(stage().photograph());
        }
    }

    void draw_party(Pen& pen) {
        const bool is_focused = pen.enlist(
            party_area, {.id = std::string(party_name), .press = joining(make_party_page)});
        if (is_focused && spoken_of_ == party_name) {
            pen.live_panel(party_area, palette::yellow, [this](const benday::Frame& frame) {
                studio().draw_chase(frame, seconds_since(spoke_at_));
            });
        } else {
            pen.picture_panel(party_area, palette::yellow, party_still_);
        }
        party_pixels_ = pen.steady_pixels_of(party_area);
        pen.slant(party_area, {{{}, {}, {}, {0, 22}}}, is_focused);
        const Canvas::Scope tilted =
            pen.canvas.place({.at = party_area.corner + vec2{266, 218}, .tilt = 2.4f});
        pen.canvas.text(pen.text("PARTY_NIGHT"), {}, benday::Align::centre,
                        {.size = 62, .colour = palette::white, .outline = 4.5f, .room = 480});
    }

    /// The boss has a word to say on whatever is in focus.
    void draw_office(Pen& pen, const Rect& area) const {
        const std::string key = key_for("", book().focus()) + "_BOSS";
        pen.panel(area, palette::walls[2]);
        pen.slant(area, {{{}, {0, 22}, {}, {}}}, false);
        draw_boss(pen.frame, area.corner + vec2{78, 148}, 0.74f, seconds_since(spoke_at_));
        draw_balloon(pen.canvas, {area.corner + vec2{172, 32}, {348, 106}},
                     area.corner + vec2{124, 88},
                     pen.text(pen.frame.locale.has(key) ? key : "BOOK_BOSS"), 22);
    }

    std::vector<JobPanel> panels_;
    int ticks_ = 0;
    std::string spoken_of_; ///< The control that was in focus at the last tick.
    int spoke_at_ = 0;
    vec2 party_pixels_{};
    benday::Costumes party_costumes_;
    benday::ImageRef party_still_;
};

} // namespace

std::unique_ptr<Page> make_front_page(Book& book) {
    return std::make_unique<FrontPage>(book);
}

} // namespace oddjobs
