#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/comic_strip.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/jobs/bin_day/pages/polaroid.hpp"

namespace oddjobs::bin_day {
namespace {

bool has_any_gear(const Run& run) {
    const Extras bare;
    return run.extras.truck != bare.truck || run.extras.crew != bare.crew;
}

/// A button with an icon, and a record under its name.
void draw_mode_button(Pen& pen, const Rect& area, std::string_view icon, const std::string& name,
                      const std::string& record, Menu::Control control) {
    constexpr float text_left = 60;
    const float room = area.size.x - text_left - 6;
    const bool is_focused = pen.enlist(area, std::move(control));
    pen.canvas.card(area, {.fill = palette::glass, .shadow = is_focused ? 0.0f : 4.0f});
    pen.canvas.icon(icon, area.corner + vec2{31, area.size.y / 2}, 46);
    pen.canvas.text(name, area.corner + vec2{text_left, 20}, benday::Align::left,
                    {.size = 23, .room = room});
    pen.canvas.text(record, area.corner + vec2{text_left, 45}, benday::Align::left,
                    {.size = 18, .room = room});
}

class BinDayPage : public LobbyPage {
public:
    using LobbyPage::LobbyPage;

    std::string first_focus() const override {
        return career().run ? "continue" : "new run";
    }

    void advance() override {
        LobbyPage::advance();
        // Clothes are tried on many times, and a photograph takes a while.
        if (book().focus().starts_with("skin") || book().focus().starts_with("colour")) {
            return;
        }
        if (is_first_morning()) {
            first_morning_.advance();
        } else {
            polaroid_.develop(context());
        }
    }

    void draw_right(Pen& pen) override {
        if (is_first_morning()) {
            first_morning_.draw(pen, right_page);
        } else {
            draw_polaroid(pen);
        }
        pen.paragraph(on_page(right_page, {0, 378}, {532, 26}), explanation(pen), 18);
        draw_run_buttons(pen);
        draw_mode_buttons(pen);
        pen.button(on_page(right_page, {0, 572}, {206, 42}), pen.text("DAY_TITLE"), palette::white,
                   {.id = "single day", .press = [this] {
                        book().turn_to(make_day_page);
                    }});
        draw_accidents_switch(pen);
    }

private:
    const Career& career() const {
        return profile().save->section<Career>();
    }

    bool is_first_morning() const {
        return career().days_done == 0 && !career().run;
    }

    bool has_todays_run() const {
        return career().daily_run.value_or(Run{}).seed == date_;
    }

    bool would_lose_gear(const Pen& pen) const {
        return has_any_gear(career().run.value_or(Run{})) && pen.is_in_focus("new run");
    }

    /// Of the control in focus.
    std::string explanation(const Pen& pen) const {
        for (const std::string id : {"endless", "daily", "accidents"}) {
            if (pen.is_in_focus(id)) {
                return pen.text(key_for("RUN_EXPLAINED_", id));
            }
        }
        if (would_lose_gear(pen)) {
            return pen.text("RUN_LOSES_GEAR");
        }
        return pen.text(career().has_village ? "RUN_EXPLAINED_TEN" : "RUN_EXPLAINED");
    }

    void draw_polaroid(Pen& pen) const {
        const Rect panel = on_page(right_page, {0, 8}, {532, 364});
        pen.panel(panel, would_lose_gear(pen) ? palette::walls[1] : palette::walls[0]);
        polaroid_.draw(pen, *profile().save, panel.centre() + vec2{84, -10}, 250,
                       would_lose_gear(pen));
        pen.caption(panel, pen.text("BIN_DAY"));
        if (const std::optional<Run>& run = career().run) {
            pen.tag(panel, name_of_next_day(pen.frame.locale, *run));
        }
        const auto& tuning = context().jobs.tuning<RunTuning>();
        if (const std::optional<int> days = days_to_next_unlock(tuning, career())) {
            const benday::Canvas::Scope pinned =
                pen.canvas.place({.at = panel.corner + vec2{100, 200}, .tilt = 3});
            pen.canvas.card(benday::centred({}, {160, 170}), {.fill = palette::paper});
            pen.canvas.icon("lock", {0, -52}, 44);
            pen.paragraph({{-74, -26}, {148, 106}}, pen.text("RUN_NEXT_UNLOCK", {{"DAYS", *days}}),
                          18);
        }
    }

    void draw_run_buttons(Pen& pen) {
        Rect new_run = on_page(right_page, {0, 412}, {532, 62});
        if (career().run) {
            new_run.size.x = 256;
            pen.button(new_run, pen.text("RUN_CONTINUE"), palette::lawn,
                       {.id = "continue", .press = [this] {
                            continue_run(book(), RunKind::ordinary);
                        }});
            new_run.corner.x += 276;
        }
        pen.button(new_run, pen.text("RUN_NEW"), career().run ? palette::walls[1] : palette::lawn,
                   {.id = "new run", .press = [this] {
                        offer_new_run();
                    }});
    }

    std::string daily_note(const Pen& pen) const {
        const DailyRecords& records = career().daily;
        if (has_todays_run()) {
            return pen.text("RUN_CONTINUE");
        }
        if (records.date == date_) {
            return pen.text("RUN_DAILY_TODAY", {{"MONEY", records.score}});
        }
        return records.best > 0 ? pen.text("RUN_DAILY_BEST", {{"MONEY", records.best}})
                                : pen.text("RUN_NO_RECORD");
    }

    void draw_mode_buttons(Pen& pen) {
        const int bins = career().endless.bins;
        draw_mode_button(
            pen, on_page(right_page, {0, 492}, {256, 62}), "endless", pen.text("MODE_ENDLESS"),
            bins > 0 ? pen.text("RUN_ENDLESS_BEST", {{"BINS", bins}}) : pen.text("RUN_NO_RECORD"),
            {.id = "endless", .press = [this] {
                 play_endless(book());
             }});
        draw_mode_button(pen, on_page(right_page, {276, 492}, {256, 62}), "sun",
                         pen.text("RUN_DAILY"), daily_note(pen), {.id = "daily", .press = [this] {
                                                                      play_daily_run();
                                                                  }});
    }

    void draw_accidents_switch(Pen& pen) {
        const bool is_on = profile().preferences->accidents;
        const auto flip = [this, is_on](int /*step*/) {
            profile().preferences.change([is_on](Preferences& kept) { kept.accidents = !is_on; });
        };
        pen.stepper(on_page(right_page, {226, 572}, {306, 42}), pen.text("LOBBY_ACCIDENTS"),
                    pen.text(is_on ? "CHOICE_ON" : "CHOICE_OFF"),
                    {.id = "accidents", .step = flip});
    }

    void play_daily_run() {
        if (has_todays_run()) {
            continue_run(book(), RunKind::daily);
        } else {
            start_run(book(), {.seed = date_, .kind = RunKind::daily});
        }
    }

    void offer_new_run() {
        const auto start = [this] {
            start_run(book(), {.seed = profile().new_seed()});
        };
        if (!career().run) {
            start();
            return;
        }
        const benday::Locale& locale = book().locale();
        book().tell(
            {.title = locale.text("RUN_NEW"),
             .text = locale.text("RUN_NEW_WARNING"),
             .answers = {{locale.text("RUN_START_OVER"), start}, {locale.text("BOOK_BACK")}},
             .is_risky = true});
    }

    std::string date_ = today();
    Polaroid polaroid_;
    ComicStrip first_morning_{context(), StoryBeat::first_morning, false};
};

} // namespace

std::unique_ptr<Page> make_bin_day_page(Book& book) {
    return std::make_unique<BinDayPage>(book);
}

} // namespace oddjobs::bin_day
