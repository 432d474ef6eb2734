#include "benday/core/error.hpp"
#include "benday/platform/clipboard.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/seed_question.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/screens/reel.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bin_day {
namespace {

/// From one that is not among them, as a friend's code may bring, it steps to the first.
std::string next_among(const std::vector<std::string_view>& names, std::string_view now, int step) {
    const auto found = std::ranges::find(names, now);
    const auto index = static_cast<int>(found - names.begin());
    return std::string(names.at(found == names.end() ? 0 : stepped(index, step, names.size())));
}

/// Picks a single day: its place, mode, twist, difficulty, season and seed.
class DayPage : public Page {
public:
    explicit DayPage(Book& book) : Page(book), seed_(profile().new_seed()) {}

    std::string first_focus() const override {
        return "start";
    }

    void advance() override {
        // The preview starts again once the choices have rested, since a level takes a while to
        // make.
        constexpr int resting_ticks = 20;
        benday::Options wanted = options();
        ticks_unchanged_ = wanted == last_wanted_ ? ticks_unchanged_ + 1 : 0;
        last_wanted_ = wanted;
        if (ticks_unchanged_ == resting_ticks) {
            reel_.emplace(context().jobs.named(facts().name), Reel::Settings{std::move(wanted)});
        }
        if (reel_) {
            reel_->advance();
        }
    }

    void rest() override {
        if (reel_) {
            reel_->rest();
        }
    }

    void draw_left(Pen& pen) override {
        const benday::Options chosen = options();
        pen.heading(left_page, pen.text("DAY_TITLE"));
        pen.stepper(row(0), pen.text("DAY_PLACE"), pen.text(key_for("PLACE_", chosen.place)),
                    {.id = "place", .step = [this](int /*step*/) {
                         switch_place();
                     }});
        draw_variant_steppers(pen, chosen);
        pen.stepper(row(3), pen.text("DAY_DIFFICULTY"), std::to_string(chosen.difficulty),
                    {.id = "difficulty", .step = [this](int step) {
                         difficulty_ =
                             1 + stepped(difficulty_ - 1, step, benday::hardest_difficulty);
                     }});
        const auto step_season = [this](int step) {
            const int season = stepped(profile().preferences->season, step, season_choices.size());
            profile().preferences.change([season](Preferences& kept) { kept.season = season; });
        };
        pen.stepper(row(4), pen.text("OPTION_SEASON"),
                    pen.text(key_for("CHOICE_", season_choices.at(profile().preferences->season))),
                    {.id = "season", .step = step_season});

        pen.button(row(5), pen.text("DAY_SEED", {{"SEED", seed_}}), palette::white,
                   {.id = "seed", .press = [this] {
                        ask_seed();
                    }});
        const Rect below = row(6);
        pen.button({below.corner, {256, below.size.y}}, pen.text("DAY_NEW_SEED"), palette::walls[0],
                   {.id = "new seed", .press = [this] {
                        take_seed(profile().new_seed());
                    }});
        const auto copy = [this] {
            benday::copy_text(seed_);
            copied_ = seed_;
        };
        pen.button({below.corner + vec2{276, 0}, {256, below.size.y}},
                   pen.text(copied_ == seed_ ? "CARD_COPIED" : "DAY_COPY"), palette::glass,
                   {.id = "copy", .press = copy});
        pen.paragraph(on_page(left_page, {10, 468}, {512, 94}), pen.text("DAY_NOTE"), 20);
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 500});
        pen.live_panel(panel, palette::road, [this](const benday::Frame& frame) {
            if (reel_) {
                reel_->draw(frame);
            }
        });
        pen.caption(panel, pen.text(key_for("PLACE_", options().place)));
        pen.button(on_page(right_page, {0, 536}, {532, 76}), pen.text("SEAT_START_HINT"),
                   palette::lawn, {.id = "start", .press = [this] {
                                       play_day(book(), options());
                                   }});
    }

private:
    static Rect row(int index) {
        return on_page(left_page, {0, 62 + 58 * static_cast<float>(index)}, {532, 42});
    }

    benday::Options options() const {
        benday::Options chosen = context().next_options(facts());
        chosen.seed = seed_;
        chosen.seats = code_ ? code_->seats : chosen.seats;
        chosen.difficulty = difficulty_;
        chosen.place = place();
        chosen.mode = mode_;
        chosen.twist = twist_;
        return with_attempt_of(code_, chosen);
    }

    const Career& career() const {
        return profile().save->section<Career>();
    }

    std::string_view place() const {
        return is_in_village_ ? "village" : "town";
    }

    /// The round, and the place's finale once a run has reached it.
    std::vector<std::string_view> modes_on_offer() const {
        const bool has_finale = is_in_village_ ? career().has_met_siege : career().has_met_king;
        if (!has_finale) {
            return {round_mode};
        }
        return {round_mode, is_in_village_ ? siege_mode : king_mode};
    }

    /// The first is none.
    std::vector<std::string_view> twists_on_offer() const {
        std::vector<std::string_view> twists{""};
        for (const std::string_view twist : facts().twists) {
            if (mode_ == round_mode && is_at_home_in(twist, place()) &&
                has_twist(context().jobs.tuning<RunTuning>(), career(), twist)) {
                twists.push_back(twist);
            }
        }
        return twists;
    }

    void draw_variant_steppers(Pen& pen, const benday::Options& chosen) {
        const auto step_mode = [this](int step) {
            mode_ = next_among(modes_on_offer(), mode_, step);
            twist_ = mode_ == round_mode ? twist_ : "";
        };
        pen.stepper(row(1), pen.text("DAY_MODE"),
                    pen.text(mode_ == round_mode ? "DAY_ROUND" : key_for("MODE_", mode_)),
                    {.id = "mode", .step = step_mode});
        const auto step_twist = [this](int step) {
            twist_ = next_among(twists_on_offer(), twist_, step);
        };
        const std::vector<std::string_view> twists = twists_of(chosen);
        const std::string name =
            twists.size() > 1
                ? pen.text("DAY_MIX")
                : pen.text(twists.empty() ? "DAY_NO_TWIST" : key_for("TWIST_", twist_));
        pen.stepper(row(2), pen.text("DAY_TWIST"), name, {.id = "twist", .step = step_twist});
    }

    void drop_variants() {
        mode_ = round_mode;
        twist_.clear();
    }

    void ask_seed() {
        const auto take_code = [this](const benday::Options& code) {
            seed_ = code.seed;
            difficulty_ = code.difficulty;
            is_in_village_ = code.place == "village";
            mode_ = code.mode;
            twist_ = code.twist;
            code_ = code;
        };
        ask_for_seed(book(), {"SEED_", seed_, facts(),
                              [this](const std::string& seed) { take_seed(seed); }, take_code});
    }

    /// Only a friend's code leads to a place, a mode or a twist that has not been reached.
    void take_seed(const std::string& seed) {
        if (seed != seed_) {
            seed_ = seed;
            if (std::exchange(code_, {})) {
                drop_variants();
            }
            is_in_village_ = is_in_village_ && career().has_village;
        }
    }

    void switch_place() {
        if (career().has_village) {
            is_in_village_ = !is_in_village_;
            drop_variants();
        } else {
            book().tell(
                {book().locale().text("DAY_LOCKED"), book().locale().text("DAY_LOCKED_NOTE")});
        }
    }

    std::string seed_;
    std::optional<benday::Options> code_;
    std::optional<std::string> copied_;
    std::string mode_{round_mode};
    std::string twist_;
    int difficulty_ = 1;
    bool is_in_village_ = false;

    benday::Options last_wanted_;
    int ticks_unchanged_ = 0;
    std::optional<Reel> reel_;
};

} // namespace

std::unique_ptr<Page> make_day_page(Book& book) {
    return std::make_unique<DayPage>(book);
}

} // namespace oddjobs::bin_day
