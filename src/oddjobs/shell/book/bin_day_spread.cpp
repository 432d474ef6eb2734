#include "oddjobs/art/palette.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/book/lobby_spread.hpp"
#include "oddjobs/shell/book/polaroid.hpp"

namespace oddjobs {
namespace {

bool has_gear(const Run& run) {
    const bin_day::Extras bare;
    return run.extras.truck != bare.truck || run.extras.crew != bare.crew;
}

class BinDaySpread : public LobbySpread {
public:
    using LobbySpread::LobbySpread;

    std::string first_focus() const override {
        return desk().save->bin_day.run ? "continue" : "new run";
    }

    void advance() override {
        LobbySpread::advance();
        // Clothes are tried on many times, and a photograph takes a while.
        if (!book().menu().focus().starts_with("skin") &&
            !book().menu().focus().starts_with("colour")) {
            polaroid_.develop(desk());
        }
    }

    void draw_right(Pen& pen) override {
        const Save& save = *desk().save;
        const std::optional<Run>& run = save.bin_day.run;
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
                        book().turn_to(make_day_spread);
                    }});
    }

private:
    void continue_run() {
        const Run run = desk().save->bin_day.run.value_or(Run{});
        if (run.days_done == 0 || run.extras.story == bin_day::Story::arrival) {
            book().doors().play_run();
        } else {
            book().turn_to(make_shop_spread);
        }
    }

    void offer_new_run() {
        if (!desk().save->bin_day.run) {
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
        desk().save.change(
            [run = Run{.seed = desk().new_seed()}](Save& save) { save.bin_day.run = run; });
        book().doors().play_run();
    }

    Polaroid polaroid_;
};

} // namespace

std::unique_ptr<Spread> make_bin_day_spread(Book& book) {
    return std::make_unique<BinDaySpread>(book);
}

} // namespace oddjobs
