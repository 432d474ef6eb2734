#include "oddjobs/art/palette.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/reel.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Button;

struct Lesson {
    std::string_view name;
    std::string_view icon;

    /// The field of the game's stats whose rise the panel shows. If empty, it shows a press of
    /// `next`.
    std::string_view count;

    /// The first of anything in Bin Day is done in the crush at the depot, so it waits for the
    /// second.
    int reaches = 2;

    /// If not the job's first.
    std::string_view place;
    std::string_view mode;
};

/// One job's lessons.
struct Course {
    std::unique_ptr<benday::Job> Desk::* job;
    int seats = 2;
    float note_top = 0; ///< In its panel, clear of the action.
    std::array<Lesson, 6> lessons;
    float picture_top = 0; ///< Under the note, if no part of the picture is clear.
};

constexpr std::array courses{
    Course{&Desk::bin_day,
           2,
           462,
           {{{"bins", "bins", "bins"},
             {"throws", "long_throws", "long_throws"},
             {"skips", "skips", "skips"},
             {"fires", "fires", "fires"},
             {"pests", "pests", "pests"},
             {"levers", "lever", ""}}}},
    Course{&Desk::sundae_drive,
           4,
           50,
           {{{"driving", "wheel", "metres", 180},
             {"serving", "sundae", "tips", 1},
             {"roof", "thrown_cone", "throws", 3},
             {"walking", "footprints", "walks", 1},
             {"depots", "depot", "restocks", 1},
             {"orders", "order", "orders", 1}}}},
    Course{&Desk::bag_drop,
           1,
           462,
           {{{"switches", "switch", "delivered", 1, "first-day"},
             {"flips", "flip", "delivered", 2, "turn-about"},
             {"counts", "count", "delivered", 3, "head-count"},
             {"teleports", "beam", "delivered", 2, "fast-track"},
             {"merges", "bump", "delivered", 2, "mind-the-gap"},
             {"rush", "plane", "delivered", 8, "", "rush"}}}},
    Course{&Desk::dust_up,
           2,
           50,
           {{{"chores", "broom", "cleaned", 5},
             {"meters", "trophy", "broken", 8},
             {"floors", "lift", "rides", 1},
             {"boosts", "coffee", "boosts", 1},
             {"parcels", "whirl", "whirls", 1},
             {"loop", "loop", "laps", 1}}},
           190},
    Course{&Desk::wobble_league,
           2,
           50,
           {{{"painting", "paint_splat", "splashes", 6},
             {"swings", "long_neck", "swings", 12, "aquarium"},
             {"dashes", "bump", "knocks", 3, "tiny-town"},
             {"ball", "football", "strikes", 4, "aquarium"},
             {"soccer", "flag", "goals", 1, "tiny-town", "soccer"},
             {"sumo", "sumo_ring", "ring_outs", 2, "", "sumo"}}},
           190},
};

Reel::Sign sign_of(const Lesson& lesson) {
    if (lesson.count.empty()) {
        return [](const benday::Game& /*game*/, std::span<const benday::Input> inputs) {
            return std::ranges::any_of(inputs, [](const benday::Input& input) {
                return input.controls.buttons.has(Button::next);
            });
        };
    }
    return [lesson](const benday::Game& game, std::span<const benday::Input> /*inputs*/) {
        constexpr int every = 10;
        return game.tick() % every == 0 &&
               benday::Entry(game.stats())[lesson.count].whole(0, most_money, 0) >= lesson.reaches;
    };
}

/// How to play: bots show each mechanic, behind its words.
class LessonsSpread : public Spread {
public:
    LessonsSpread(Book& book, int course) : Spread(book), course_(course) {}

    std::string first_focus() const override {
        return std::string(course().lessons.front().name);
    }

    void advance() override {
        std::optional<Reel>& reel = reels_.at(course_).at(shown_);
        if (!reel) {
            benday::Options options = default_options(job().facts());
            options.seed = "lessons";
            options.seats = course().seats;
            options.difficulty = 3;
            const Lesson& lesson = course().lessons.at(shown_);
            options.place = lesson.place.empty() ? options.place : lesson.place;
            options.mode = lesson.mode.empty() ? options.mode : lesson.mode;
            reel.emplace(job(), Reel::Settings{options, sign_of(lesson)});
        }
        reel->advance();
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("LESSONS_TITLE"));
        for (int index = 0; index < std::ssize(course().lessons); ++index) {
            const Lesson& lesson = course().lessons.at(index);
            const benday::ivec2 place{index % 2, index / 2};
            const Rect area =
                on_page(left_page, vec2{place} * vec2{278, 140} + vec2{0, 66}, {254, 116});
            if (pen.enlist(area, {.id = std::string(lesson.name), .press = [this, index] {
                                      shown_ = index;
                                  }})) {
                shown_ = index;
            }
            pen.panel(area, palette::walls.at(index % palette::walls.size()));
            pen.canvas.icon(lesson.icon, area.corner + vec2{62, 56}, 82);
            pen.tag(area, pen.text(key_for("TOPIC_", lesson.name)));
        }
        pen.paragraph(on_page(left_page, {0, 478}, {532, 80}), pen.text(job_key() + "_GOAL"), 20);
        const auto change_job = [this](int step) {
            course_ = stepped(course_, step, courses.size());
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
        pen.live_panel({panel.corner + inset, panel.size - inset}, palette::road,
                       [this](const benday::Frame& frame) {
                           if (std::optional<Reel>& reel = reels_.at(course_).at(shown_)) {
                               reel->draw(frame);
                           }
                       });
        pen.caption(panel, pen.text(key));

        const benday::ButtonNames names = desk().devices.names(taught_device());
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
    const Course& course() const {
        return courses.at(course_);
    }

    /// One who is seated at the keys may well browse with the mouse.
    benday::DeviceId taught_device() const {
        const benday::DeviceId last = book().menu().last_device();
        return desk().seating.seat_of(last) ? last : desk().seating.device_in(0).value_or(last);
    }

    const benday::Job& job() const {
        return *(desk().*course().job);
    }

    std::string job_key() const {
        return key_for("", job().facts().name);
    }

    int course_;
    int shown_ = 0;
    std::array<std::array<std::optional<Reel>, Course{}.lessons.size()>, courses.size()> reels_;
};

} // namespace

std::unique_ptr<Spread> make_lessons_spread(Book& book) {
    return std::make_unique<LessonsSpread>(book, 0);
}

std::unique_ptr<Spread> make_sundae_lessons_spread(Book& book) {
    return std::make_unique<LessonsSpread>(book, 1);
}

std::unique_ptr<Spread> make_bag_drop_lessons_spread(Book& book) {
    return std::make_unique<LessonsSpread>(book, 2);
}

std::unique_ptr<Spread> make_dust_up_lessons_spread(Book& book) {
    return std::make_unique<LessonsSpread>(book, 3);
}

std::unique_ptr<Spread> make_wobble_lessons_spread(Book& book) {
    return std::make_unique<LessonsSpread>(book, 4);
}

} // namespace oddjobs
