#include "oddjobs/jobs/bin_day/pages/comic/comic_page.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/comic_strip.hpp"
#include "oddjobs/jobs/bin_day/pages/run_page.hpp"

#include <utility>

namespace oddjobs::bin_day {
namespace {

class ComicPage : public RunPage {
public:
    ComicPage(Book& book, StoryBeat beat, const Run& told, std::function<void(Book&)> then)
        : RunPage(book, told.kind), name_(story_beat_names.at(static_cast<std::size_t>(beat))),
          strip_(context(), beat, told.is_in_village()), then_(std::move(then)) {}

    /// The button goes by the beat's name.
    std::string first_focus() const override {
        return std::string(name_);
    }

    void advance() override {
        RunPage::advance();
        strip_.advance();
    }

    void hear(benday::Signals& signals) override {
        RunPage::hear(signals);
        drop_hasty_presses(signals);
    }

    bool holds_still() const override {
        return true;
    }

    void draw_left(Pen& pen) override {
        strip_.draw(pen, left_page);
        const Rect title = on_page(left_page, {0, 0}, {532, 54});
        // Where the picture is narrower than the book, the focus must be able to get here.
        pen.enlist(title, {.id = "title", .press = [this] {
                               book().move_focus(first_focus());
                           }});
        const benday::Canvas::Scope tilted =
            pen.canvas.place({.at = title.centre(), .tilt = -1.5f});
        pen.canvas.text(
            pen.text(key_for("COMIC_", name_)), {}, benday::Align::centre,
            {.size = 46, .colour = palette::yellow, .outline = 4, .room = title.size.x});
    }

    void draw_right(Pen& pen) override {
        strip_.draw(pen, right_page);
        Rect button = on_page(right_page, {0, 546}, {532, 66});
        if (kind() == RunKind::daily && !career().daily_run) {
            draw_daily_scores(pen, {button.corner, {256, button.size.y}});
            button = {button.corner + vec2{276, 0}, {256, button.size.y}};
        }
        pen.button(button, pen.text(key_for("COMIC_", name_) + "_ON"), palette::lawn,
                   {.id = first_focus(), .press = [this] {
                        then_(book());
                    }});
    }

private:
    void draw_daily_scores(Pen& pen, const Rect& area) const {
        const DailyRecords& records = career().daily;
        const vec2 line{area.size.x, area.size.y / 2 - 4};
        pen.canvas.card(area, {.fill = palette::white});
        pen.paragraph({area.corner + vec2{0, 4}, line},
                      pen.text("RUN_DAILY_TODAY", {{"MONEY", records.score}}));
        pen.paragraph({area.corner + vec2{0, area.size.y / 2}, line},
                      pen.text("RUN_DAILY_BEST", {{"MONEY", records.best}}));
    }

    std::string_view name_;
    ComicStrip strip_;
    std::function<void(Book&)> then_;
};

} // namespace

MakePage comic_page(StoryBeat beat, const Run& run, std::function<void(Book&)> then) {
    return [beat, run, then = std::move(then)](Book& book) {
        return std::make_unique<ComicPage>(book, beat, run, then);
    };
}

} // namespace oddjobs::bin_day
