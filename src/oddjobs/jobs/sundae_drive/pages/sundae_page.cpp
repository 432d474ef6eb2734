#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/book/poster.hpp"
#include "oddjobs/book/seed_question.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/sundae_drive/career/career.hpp"
#include "oddjobs/jobs/sundae_drive/career/play.hpp"
#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

namespace oddjobs::sundae_drive {
namespace {

constexpr Rect postcard{right_page.corner + vec2{0, 8}, {532, 310}};

/// Sundae Drive's own pages: the lobby, and a postcard from where the truck stands.
class SundaePage : public LobbyPage {
public:
    explicit SundaePage(Book& book) : LobbyPage(book) {
        if (career().seed.empty()) {
            move_to(profile().new_seed());
        }
    }

    std::string first_focus() const override {
        return "drive";
    }

    void advance() override {
        LobbyPage::advance();
        const Progress& progress = career().progress;
        const Whereabouts now{career().seed, progress.chunk, progress.livery};
        if (!poster_ || now != shown_) {
            shown_ = now;
            poster_.emplace(context().jobs.named(facts().name), drive_options(context()),
                            Poster::Blank{postcard, palette::glass, "sundae"});
        }
        poster_->advance(context(), false);
    }

    void rest() override {
        if (poster_) {
            poster_->rest();
        }
    }

    void draw_right(Pen& pen) override {
        if (poster_) {
            poster_->draw(pen);
        } else {
            pen.panel(postcard, palette::road);
        }
        pen.caption(postcard, pen.text("SUNDAE_DRIVE"));
        pen.tag(postcard, where_and_when(pen));
        draw_totals(pen);

        pen.button(on_page(right_page, {0, 458}, {256, 98}), pen.text("PARLOUR_DRIVE"),
                   palette::lawn, {.id = "drive", .press = [this] {
                                       go_driving(book());
                                   }});
        pen.button(on_page(right_page, {276, 458}, {256, 43}), pen.text("PARLOUR_TITLE"),
                   palette::walls[4], {.id = "parlour", .press = [this] {
                                           book().turn_to(make_parlour_page);
                                       }});
        pen.button(on_page(right_page, {276, 513}, {256, 43}), pen.text("SUNDAE_DAILY_RACE"),
                   palette::yellow, {.id = "race", .press = [this] {
                                         go_racing(book());
                                     }});
        pen.button(on_page(right_page, {0, 572}, {256, 42}), pen.text("LESSONS_TITLE"),
                   palette::white, {.id = "lessons", .press = [this] {
                                        book().turn_to(lessons_of(facts().name));
                                    }});
        pen.button(on_page(right_page, {276, 572}, {256, 42}), pen.text("CITY_TITLE"),
                   palette::white, {.id = "city", .press = [this] {
                                        ask_for_city();
                                    }});
    }

private:
    struct Whereabouts {
        std::string seed;
        benday::Chunk chunk{};
        int livery = 0;

        bool operator==(const Whereabouts&) const = default;
    };

    const Career& career() const {
        return profile().save->section<Career>();
    }

    std::string where_and_when(const Pen& pen) const {
        const benday::EndlessRoads roads(career().seed);
        const Region region = make_region(roads, region_at(roads, career().progress.chunk));
        return pen.text("CITY_WHERE", {{"DAY", career().progress.day + 1},
                                       {"REGION", region_name(pen.frame.locale, region)}});
    }

    void draw_totals(Pen& pen) const {
        const Progress& progress = career().progress;
        vec2 corner{0, 336};
        const auto add = [&](std::string_view icon, const std::string& words) {
            const Rect card = on_page(right_page, corner, {256, 48});
            pen.canvas.card(card, {.fill = palette::white, .shadow = 3});
            pen.canvas.icon(icon, card.corner + vec2{26, 24}, 36);
            pen.canvas.text(words, card.corner + vec2{52, 24}, benday::Align::left, {.room = 196});
            corner = corner.x == 0 ? vec2{276, corner.y} : vec2{0, corner.y + 56};
        };
        add("coin", pen.text("CITY_TILL", {{"MONEY", progress.money}}));
        add("star_won",
            pen.text("CITY_STARS", {{"COUNT", progress.stars}, {"MONEY", progress.best_day}}));
        add("landmark",
            pen.text("CITY_LANDMARKS", {{"COUNT", static_cast<int>(progress.landmarks.size())}}));
        const RaceRecords& races = career().races;
        add("rival", races.last_day == today()
                         ? pen.text("CITY_RACED", {{"MONEY", races.best_that_day}})
                         : pen.text("CITY_NOT_RACED"));
    }

    void ask_for_city() {
        const auto answer = [this](const std::string& typed) {
            if (typed == career().seed) {
                return;
            }
            const benday::Locale& locale = book().locale();
            const auto move = [this, typed] {
                move_to(typed.empty() ? profile().new_seed() : typed);
            };
            book().tell({.title = locale.text("CITY_TITLE"),
                         .text = locale.text("CITY_WARNING"),
                         .answers = {{locale.text("CITY_MOVE"), move}, {locale.text("BOOK_BACK")}},
                         .is_risky = true});
        };
        ask_for_seed(book(), {"CITY_", career().seed, facts(), answer,
                              [answer](const benday::Options& code) {
                                  answer(code.seed);
                              }});
    }

    void move_to(const std::string& seed) {
        profile().save.change([seed](Save& save) { move_to_city(save.section<Career>(), seed); });
    }

    Whereabouts shown_;
    std::optional<Poster> poster_;
};

} // namespace

std::unique_ptr<Page> make_sundae_page(Book& book) {
    return std::make_unique<SundaePage>(book);
}

} // namespace oddjobs::sundae_drive
