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
    std::string_view
        count; ///< The field of the game's stats whose rise the panel shows. Empty for the levers.
};

constexpr std::array lessons{
    Lesson{"bins", "bins", "bins"},    Lesson{"throws", "long_throws", "long_throws"},
    Lesson{"skips", "skips", "skips"}, Lesson{"fires", "fires", "fires"},
    Lesson{"pests", "pests", "pests"}, Lesson{"levers", "lever", ""},
};

Reel::Sign sign_of(const Lesson& lesson) {
    if (lesson.count.empty()) {
        return [](const benday::Game& /*game*/, std::span<const benday::Input> inputs) {
            return std::ranges::any_of(inputs, [](const benday::Input& input) {
                return input.controls.buttons.has(Button::next);
            });
        };
    }
    // The first of anything is done in the crush at the depot, so it waits for the second.
    return [count = lesson.count](const benday::Game& game,
                                  std::span<const benday::Input> /*inputs*/) {
        constexpr int every = 10;
        return game.tick() % every == 0 &&
               benday::Entry(game.stats())[count].whole(0, most_money, 0) >= 2;
    };
}

/// How to play: bots show each mechanic, behind its words.
class LessonsSpread : public Spread {
public:
    using Spread::Spread;

    std::string first_focus() const override {
        return std::string(lessons.front().name);
    }

    void advance() override {
        std::optional<Reel>& reel = reels_.at(shown_);
        if (!reel) {
            benday::Options options = default_options(desk().bin_day->facts());
            options.seed = "lessons";
            options.seats = 2;
            options.difficulty = 3;
            reel.emplace(*desk().bin_day, Reel::Settings{options, sign_of(lessons.at(shown_))});
        }
        reel->advance();
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("LESSONS_TITLE"));
        for (int index = 0; index < std::ssize(lessons); ++index) {
            const Lesson& lesson = lessons.at(index);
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
        pen.paragraph(on_page(left_page, {0, 478}, {532, 80}), pen.text("LESSONS_GOAL"), 20);
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 604});
        const std::string key = key_for("TOPIC_", lessons.at(shown_).name);
        pen.live_panel(panel, palette::road, [this](const benday::Frame& frame) {
            if (std::optional<Reel>& reel = reels_.at(shown_)) {
                reel->draw(frame);
            }
        });
        pen.caption(panel, pen.text(key));

        const benday::ButtonNames names = desk().devices.names(book().menu().last_device());
        const Rect box{panel.corner + vec2{18, 462}, {496, 124}};
        pen.canvas.card(box, {.fill = palette::white});
        pen.paragraph({box.corner + vec2{14, 6}, box.size - vec2{28, 12}},
                      pen.text(key + "_NOTE", {{"USE", names[Button::use]},
                                               {"ATTACK", names[Button::attack]},
                                               {"STEER", names[Button::next]},
                                               {"HALT", names[Button::special]}}));
    }

private:
    int shown_ = 0;
    std::array<std::optional<Reel>, lessons.size()> reels_;
};

} // namespace

std::unique_ptr<Spread> make_lessons_spread(Book& book) {
    return std::make_unique<LessonsSpread>(book);
}

} // namespace oddjobs
