#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/screens/reel.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Button;

/// The jobs that have lessons.
std::vector<const JobModule*> taught_jobs() {
    std::vector<const JobModule*> jobs;
    for (const JobModule& job : job_modules()) {
        if (!job.pages().course.lessons.empty()) {
            jobs.push_back(&job);
        }
    }
    return jobs;
}

/// How to play: bots show each mechanic, behind its words.
class LessonsPage : public Page {
public:
    LessonsPage(Book& book, std::string_view job) : Page(book) {
        for (int index = 0; index < std::ssize(jobs_); ++index) {
            course_ = jobs_[index]->facts().name == job ? index : course_;
        }
    }

    std::string first_focus() const override {
        return std::string(course().lessons.front().name);
    }

    void advance() override {
        std::optional<Reel>& reel = reels_[{course_, shown_}];
        if (!reel) {
            const Lesson& lesson = course().lessons.at(shown_);
            reel.emplace(job(),
                         Reel::Settings{course().level_for(lesson, job().facts()), lesson.sign});
        }
        reel->advance();
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("LESSONS_TITLE"));
        for (int index = 0; index < std::ssize(course().lessons); ++index) {
            const Lesson& lesson = course().lessons.at(index);
            const Rect area = area_of(index);
            if (pen.enlist(area, {.id = std::string(lesson.name), .press = [this, index] {
                                      shown_ = index;
                                  }})) {
                shown_ = index;
            }
            pen.panel(area, palette::walls.at(index % palette::walls.size()));
            pen.canvas.icon(lesson.icon, area.corner + area.size * vec2{0.24f, 0.46f},
                            0.7f * area.size.y);
            pen.tag(area, pen.text(key_for("TOPIC_", lesson.name)));
        }
        pen.paragraph(on_page(left_page, {0, 478}, {532, 80}), pen.text(job_key() + "_GOAL"), 20);
        const auto change_job = [this](int step) {
            course_ = stepped(course_, step, jobs_.size());
            shown_ = std::min(shown_, static_cast<int>(course().lessons.size()) - 1);
        };
        pen.stepper(on_page(left_page, {176, 572}, {356, 42}), pen.text("LESSONS_JOB"),
                    pen.text(job_key()), {.id = "job", .step = change_job}, 0.3f);
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 604});
        const std::string key = key_for("TOPIC_", course().lessons.at(shown_).name);
        const vec2 inset{0, course().picture_top};
        if (inset.y > 0) {
            pen.panel(panel, palette::walls.at(shown_ % palette::walls.size()));
        }
        pen.live_panel({panel.corner + inset, panel.size - inset}, palette::glass,
                       [this](const benday::Frame& frame) {
                           if (std::optional<Reel>& reel = reels_[{course_, shown_}]) {
                               reel->draw(frame);
                           }
                       });
        pen.caption(panel, pen.text(key));

        const benday::ButtonNames names = devices().names(taught_device());
        const bool is_for_mouse = names.is_mouse && pen.frame.locale.has(key + "_MOUSE");
        pen.note({panel.corner + vec2{18, course().note_top}, {496, 124}},
                 pen.text(key + (is_for_mouse ? "_MOUSE" : "_NOTE"),
                          {{"USE", names[Button::use]},
                           {"ATTACK", names[Button::attack]},
                           {"DASH", names[Button::dash]},
                           {"NEXT", names[Button::next]},
                           {"SPECIAL", names[Button::special]}}));
    }

private:
    /// A long course has three columns of smaller panels.
    Rect area_of(int index) const {
        constexpr std::size_t most_large_panels = 6;
        const bool is_long = course().lessons.size() > most_large_panels;
        const benday::ivec2 grid = is_long ? benday::ivec2{3, 4} : benday::ivec2{2, 3};
        const float gap = is_long ? 16 : 24;
        const vec2 step = (vec2{532, 396} + gap) / vec2{grid};
        const benday::ivec2 place{index % grid.x, index / grid.x};
        return on_page(left_page, vec2{place} * step + vec2{0, 66}, step - gap);
    }

    const LessonCourse& course() const {
        return jobs_.at(course_)->pages().course;
    }

    /// One who is seated at the keys may well browse with the mouse.
    benday::DeviceId taught_device() const {
        const benday::DeviceId last = book().last_device();
        return seating().seat_of(last) ? last : seating().device_in(0).value_or(last);
    }

    const benday::Job& job() const {
        return context().jobs.named(jobs_.at(course_)->facts().name);
    }

    std::string job_key() const {
        return key_for("", job().facts().name);
    }

    std::vector<const JobModule*> jobs_ = taught_jobs();
    int course_ = 0;
    int shown_ = 0;
    std::map<std::pair<int, int>, std::optional<Reel>> reels_; ///< By course and lesson.
};

} // namespace

std::unique_ptr<Page> make_lessons_page(Book& book) {
    return std::make_unique<LessonsPage>(book, "");
}

MakePage lessons_of(std::string_view job) {
    return [job](Book& book) {
        return std::make_unique<LessonsPage>(book, job);
    };
}

} // namespace oddjobs
