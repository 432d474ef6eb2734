#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/jobs/bin_day/pages/polaroid.hpp"

namespace oddjobs::bin_day {
namespace {

bool has_gear(const Run& run) {
    const Extras bare;
    return run.extras.truck != bare.truck || run.extras.crew != bare.crew;
}

class BinDayPage : public LobbyPage {
public:
    using LobbyPage::LobbyPage;

    std::string first_focus() const override {
        return profile().save->section<Career>().run ? "continue" : "new run";
    }

    void advance() override {
        LobbyPage::advance();
        // Clothes are tried on many times, and a photograph takes a while.
        if (!book().focus().starts_with("skin") && !book().focus().starts_with("colour")) {
            polaroid_.develop(context());
        }
    }

    void draw_right(Pen& pen) override {
        const Save& save = *profile().save;
        const std::optional<Run>& run = save.section<Career>().run;
        const bool would_lose_gear = run && has_gear(*run) && pen.is_in_focus("new run");
        const Rect panel = on_page(right_page, {0, 8}, {532, 440});
        pen.panel(panel, would_lose_gear ? palette::walls[1] : palette::walls[0]);
        polaroid_.draw(pen, save, panel.centre() + vec2{10, -4}, 300, would_lose_gear);
        pen.caption(panel, pen.text("BIN_DAY"));
        if (would_lose_gear) {
            pen.tag(panel, pen.text("RUN_LOSES_GEAR"));
        } else {
            pen.tag(panel,
                    run ? name_of_next_day(pen.frame.locale, *run) : pen.text("RUN_EXPLAINED"));
        }

        Rect new_run = on_page(right_page, {0, 472}, {532, 76});
        if (run) {
            pen.button({new_run.corner, {256, 76}}, pen.text("RUN_CONTINUE"), palette::lawn,
                       {.id = "continue", .press = [this] {
                            continue_run();
                        }});
            new_run = on_page(right_page, {276, 472}, {256, 76});
        }
        pen.button(new_run, pen.text("RUN_NEW"), run ? palette::walls[1] : palette::lawn,
                   {.id = "new run", .press = [this] {
                        offer_new_run();
                    }});
        pen.button(on_page(right_page, {0, 572}, {532, 42}), pen.text("DAY_TITLE"), palette::white,
                   {.id = "single day", .press = [this] {
                        book().turn_to(make_day_page);
                    }});
    }

private:
    void continue_run() {
        const Run run = profile().save->section<Career>().run.value_or(Run{});
        if (run.days_done == 0 || run.extras.story == Story::arrival) {
            play_run(book());
        } else {
            book().turn_to(make_shop_page);
        }
    }

    void offer_new_run() {
        if (!profile().save->section<Career>().run) {
            start_new_run();
            return;
        }
        const benday::Locale& locale = book().locale();
        book().tell({.title = locale.text("RUN_NEW"),
                     .text = locale.text("RUN_NEW_WARNING"),
                     .answers = {{locale.text("RUN_START_OVER"),
                                  [this] {
                                      start_new_run();
                                  }},
                                 {locale.text("BOOK_BACK")}},
                     .is_risky = true});
    }

    void start_new_run() {
        profile().save.change([run = Run{.seed = profile().new_seed()}](Save& save) {
            save.section<Career>().run = run;
        });
        play_run(book());
    }

    Polaroid polaroid_;
};

} // namespace

std::unique_ptr<Page> make_bin_day_page(Book& book) {
    return std::make_unique<BinDayPage>(book);
}

} // namespace oddjobs::bin_day
