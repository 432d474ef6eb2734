#include "benday/core/error.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/book/lobby_spread.hpp"
#include "oddjobs/shell/calendar.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using dust_up::Side;

struct LineUp {
    std::string_view key;
    int seats = 2;
    std::string_view mode;
};

constexpr std::array line_ups{LineUp{"DUST_SINGLES", 2, "rivals"},
                              LineUp{"DUST_RIVALS", 4, "rivals"},
                              LineUp{"DUST_PARTNERS", 4, "partners"}};

/// Dust-Up's own pages: the lobby, the match's settings, and the records.
class DustUpSpread : public LobbySpread {
public:
    explicit DustUpSpread(Book& book)
        : LobbySpread(book), options_(default_options(desk().dust_up->facts())) {
        options_.seed.clear();
        // It offers the weakest bots that have not been beaten.
        while (skill_ + 1 < std::ssize(benday::skill_names) &&
               career().matches_won.at(skill_) > 0) {
            ++skill_;
        }
    }

    std::string first_focus() const override {
        return "match";
    }

    void draw_right(Pen& pen) override {
        draw_start(pen);
        draw_choices(pen);
        draw_records(pen);
        pen.button(on_page(right_page, {0, 572}, {256, 42}), pen.text("LESSONS_TITLE"),
                   palette::white, {.id = "lessons", .press = [this] {
                                        book().turn_to(make_dust_up_lessons_spread);
                                    }});
        const auto ask_seed = [this] {
            book().turn_to(asking({"DUST_SEED_", options_.seed, benday::longest_seed,
                                   [this](const std::string& typed) {
                                       take_seed(typed);
                                   }}));
        };
        pen.button(on_page(right_page, {276, 572}, {256, 42}),
                   options_.seed.empty() ? pen.text("DUST_ANY_SEED")
                                         : pen.text("DAY_SEED", {{"SEED", options_.seed}}),
                   palette::white, {.id = "seed", .press = ask_seed});
    }

private:
    const DustUpCareer& career() const {
        return desk().save->dust_up;
    }

    /// One against one has no room for a third person.
    int line_up() const {
        return desk().seating.people().count() > 2 ? std::max(line_up_, 1) : line_up_;
    }

    /// A friend's code sets the whole match.
    void take_seed(const std::string& typed) {
        try {
            benday::Options coded = options_;
            apply_share_code(coded, desk().dust_up->facts(), typed);
            options_ = coded;
            const int pairs = coded.mode == "partners" ? 2 : 1;
            line_up_ = coded.seats == 2 ? 0 : pairs;
        } catch (const benday::Error&) {
            options_.seed = typed;
        }
    }

    void play() const {
        benday::Options options = options_;
        options.seed = options.seed.empty() ? fresh_seed() : options.seed;
        options.seats = line_ups.at(line_up()).seats;
        options.mode = line_ups.at(line_up()).mode;
        book().doors().dust_up(options, static_cast<benday::Skill>(skill_));
    }

    void draw_start(Pen& pen) {
        const Rect area = on_page(right_page, {0, 8}, {532, 150});
        pen.enlist(area, {.id = "match", .press = [this] {
                              play();
                          }});
        pen.panel(area, palette::walls[2]);
        const dust_up::Brush brush{pen.canvas, 0.64f};
        for (const Side side : dust_up::both_sides) {
            const float facing = side == Side::tidy ? 1 : -1;
            const benday::Canvas::Scope placed =
                brush.about(area.centre() + vec2{-216 * facing, 64});
            draw_alien(brush, {.side = side,
                               .seat = static_cast<int>(side),
                               .facing = facing,
                               .tool = resting_tool(side)});
        }
        pen.paragraph({area.corner + vec2{132, 38}, {268, 92}}, pen.text("DUST_START"), 40);
        pen.caption(area, pen.text("DUST_UP"));
    }

    void draw_choices(Pen& pen) {
        Rect row = on_page(right_page, {0, 178}, {532, 38});
        const auto add = [&](const std::string& key, const std::string& value,
                             const std::function<void(int)>& step) {
            pen.stepper(row, pen.text(key), value, {.id = key, .step = step}, 0.34f);
            row.corner.y += 48;
        };
        const auto& houses = dust_up::house_names;
        add("DUST_HOUSE", pen.text(key_for("PLACE_", options_.place)), [this](int step) {
            const auto index =
                static_cast<int>(std::ranges::find(houses, options_.place) - houses.begin());
            options_.place = houses.at(stepped(index, step, houses.size()));
        });
        add("DUST_TEAMS", pen.text(line_ups.at(line_up()).key),
            [this](int step) { line_up_ = stepped(line_up(), step, line_ups.size()); });
        add("DUST_BOTS", pen.text(key_for("SKILL_", benday::skill_names.at(skill_))),
            [this](int step) { skill_ = stepped(skill_, step, benday::skill_names.size()); });
        add("DAY_DIFFICULTY", std::to_string(options_.difficulty), [this](int step) {
            options_.difficulty =
                1 + stepped(options_.difficulty - 1, step, benday::hardest_difficulty);
        });
    }

    void draw_records(Pen& pen) const {
        const Rect panel = on_page(right_page, {0, 380}, {532, 176});
        pen.panel(panel, palette::walls[4]);
        Rect row{panel.corner + vec2{12, 10}, {506, 33}};
        const auto add = [&](std::string_view icon, std::string_view key,
                             const std::string& value) {
            pen.record(row, icon, pen.text(key), value);
            row.corner.y += 40;
        };
        std::string strongest = "-";
        for (std::size_t skill = 0; skill < benday::skill_names.size(); ++skill) {
            if (career().matches_won.at(skill) > 0) {
                strongest = pen.text(key_for("SKILL_", benday::skill_names.at(skill)));
            }
        }
        const int seconds = career().quickest_win / benday::ticks_per_second;
        add("broom", "RECORD_TIDY", std::to_string(career().rounds_won.at(index_of(Side::tidy))));
        add("mallet", "RECORD_MESS", std::to_string(career().rounds_won.at(index_of(Side::mess))));
        add("coffee", "RECORD_QUICKEST", seconds > 0 ? benday::minutes_and_seconds(seconds) : "-");
        add("trophy", "RECORD_BEATEN", strongest);
    }

    benday::Options options_; ///< With no seed, each match gets a new one.
    int line_up_ = 0;
    int skill_ = 0;
};

} // namespace

std::unique_ptr<Spread> make_dust_up_spread(Book& book) {
    return std::make_unique<DustUpSpread>(book);
}

} // namespace oddjobs
