#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/book/seed_question.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/career/play.hpp"
#include "oddjobs/jobs/bag_drop/pages/pages.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

namespace oddjobs::bag_drop {
namespace {

/// Everybody's puzzle of the day is this hard.
constexpr int daily_difficulty = 4;

/// Bag Drop's own pages: the lobby, and the ways to play.
class BagDropPage : public LobbyPage {
public:
    using LobbyPage::LobbyPage;

    std::string first_focus() const override {
        return next_puzzle(career()) ? "next puzzle" : "endless";
    }

    void draw_right(Pen& pen) override {
        draw_next_puzzle(pen);
        const auto open_levels = [this] {
            book().turn_to(make_puzzles_page);
        };
        const int all_stars = 3 * static_cast<int>(career().stars.size());
        draw_way(pen, 0, {"levels", open_levels}, "star_won",
                 pen.text("WAY_STARS", {{"HAVE", stars_of(career())}, {"ALL", all_stars}}));
        const auto play_daily = [this] {
            play("daily", "puzzle", today(), daily_difficulty);
        };
        draw_way(pen, 1, {"daily", play_daily}, "sun",
                 career().last_daily == today() ? pen.text("WAY_DAILY_DONE") : today());
        const auto play_endless = [this] {
            play_made("puzzle");
        };
        draw_way(pen, 2, {"endless", play_endless}, "flip",
                 pen.text("WAY_ENDLESS_DONE", {{"COUNT", career().endless}}));
        draw_mode(pen, 3, "rush", "bump",
                  career().best_rush == 0
                      ? pen.text("WAY_RUSH_NEW")
                      : pen.text("WAY_RUSH_BEST", {{"DAY", career().best_rush}}));
        draw_mode(pen, 4, "overtime", "bag_drop/stopwatch",
                  career().best_overtime == 0
                      ? pen.text("WAY_OVERTIME_NEW")
                      : pen.text("RUSH_BEST", {{"SCORE", career().best_overtime}}));
        draw_mode(pen, 5, "versus", "bag_drop/pusher", pen.text("WAY_VERSUS_NOTE"));
        draw_choices(pen);

        pen.button(on_page(right_page, {0, 572}, {256, 42}), pen.text("LESSONS_TITLE"),
                   palette::white, {.id = "lessons", .press = [this] {
                                        book().turn_to(lessons_of(facts().name));
                                    }});
        pen.button(on_page(right_page, {276, 572}, {256, 42}), pen.text("EDITOR_TITLE"),
                   palette::white, {.id = "editor", .press = [this] {
                                        edit_puzzle(book(), {});
                                    }});
    }

private:
    const Career& career() const {
        return profile().save->section<Career>();
    }

    void play(std::string_view place, std::string_view mode, const std::string& seed,
              int difficulty) const {
        benday::Options options = context().next_options(facts());
        options.place = place;
        options.mode = mode;
        options.seed = seed;
        options.difficulty = difficulty;
        sort_bags(book(), options);
    }

    void play_made(std::string_view mode) const {
        play("endless", mode, seed_.empty() ? profile().new_seed() : seed_, difficulty_);
    }

    /// A code names its own way to play, which may be any of the page's.
    void offer(benday::Options code) const {
        const benday::Locale& locale = book().locale();
        code.season = profile().preferences->season_now();
        const auto start = [&opened = book(), code] {
            sort_bags(opened, code);
        };
        book().tell({locale.text("CODE_TITLE"),
                     locale.text("CODE_PLAY"),
                     {{locale.text("SEAT_START_HINT"), start}, {locale.text("BOOK_BACK")}}});
    }

    void draw_next_puzzle(Pen& pen) {
        const Rect area = on_page(right_page, {0, 8}, {532, 122});
        const int index = next_puzzle(career()).value_or(0);
        pen.enlist(area, {.id = "next puzzle", .press = [this, index] {
                              play(level_names.at(index), "puzzle", "0", 1);
                          }});
        pen.panel(area, palette::lawn);
        pen.canvas.icon("bag_drop", area.corner + vec2{66, 78}, 76);
        pen.paragraph({area.corner + vec2{124, 38}, {392, 62}},
                      level_title(pen.frame.locale, index), 34);
        pen.caption(area, pen.text("BAG_DROP"));
        pen.tag(area, pen.text("WAY_NEXT"));
    }

    static void draw_way(Pen& pen, int place, const Menu::Control& control, std::string_view icon,
                         const std::string& record) {
        const vec2 corner = vec2{benday::ivec2{place % 2, place / 2}} * vec2{276, 104};
        const Rect area = on_page(right_page, corner + vec2{0, 152}, {256, 84});
        pen.enlist(area, control);
        pen.panel(area, palette::walls.at(std::array{0, 1, 2, 4, 3, 1}.at(place)));
        pen.canvas.icon(icon, area.corner + vec2{36, 58}, 42);
        pen.caption(area, pen.text(key_for("WAY_", control.id)));
        pen.tag(area, record);
    }

    void draw_mode(Pen& pen, int place, const std::string& mode, std::string_view icon,
                   const std::string& record) const {
        draw_way(pen, place,
                 {mode,
                  [this, mode] {
                      play_made(mode);
                  }},
                 icon, record);
    }

    /// For endless puzzles and Rush.
    void draw_choices(Pen& pen) {
        const auto step_difficulty = [this](int step) {
            difficulty_ = 1 + stepped(difficulty_ - 1, step, benday::hardest_difficulty);
        };
        pen.stepper(on_page(right_page, {0, 462}, {532, 40}), pen.text("WAY_DIFFICULTY"),
                    std::to_string(difficulty_), {.id = "difficulty", .step = step_difficulty});
        const auto ask_seed = [this] {
            ask_for_seed(book(), {"WAY_SEED_", seed_, facts(),
                                  [this](const std::string& seed) { seed_ = seed; },
                                  [this](const benday::Options& code) {
                                      offer(code);
                                  }});
        };
        pen.button(on_page(right_page, {0, 514}, {532, 40}),
                   seed_.empty() ? pen.text("WAY_ANY_SEED")
                                 : pen.text("DAY_SEED", {{"SEED", seed_}}),
                   palette::white, {.id = "seed", .press = ask_seed});
    }

    int difficulty_ = 1;
    std::string seed_;
};

} // namespace

std::unique_ptr<Page> make_bag_drop_page(Book& book) {
    return std::make_unique<BagDropPage>(book);
}

} // namespace oddjobs::bag_drop
