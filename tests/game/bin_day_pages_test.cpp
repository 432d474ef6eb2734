#include "game/at_home.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/day_keeper.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"

#include <fmt/core.h>

namespace oddjobs::bin_day {
namespace {

class BetweenDays : public AtHome {
public:
    /// Opens the lobby with the left keys seated, on a save with that `bin_day` section.
    void open_lobby(const std::string& section = "{}") {
        profile.write("save.json", fmt::format(R"({{"version": 1, "bin_day": {}}})", section));
        launch();
        press(SDL_SCANCODE_SPACE);
        settle();
    }

    void open_shop() {
        open_lobby(R"({"run": {"seed": "shop", "days_done": 1, "cash": 5000}})");
        press(SDL_SCANCODE_SPACE);
        settle();
    }

    void start_first_day() const {
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::briefing);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
    }

    void leave_summary() const {
        run_until(Screen::summary);
        frames(150);
        press(SDL_SCANCODE_SPACE);
        settle();
    }

    void press_each(std::initializer_list<SDL_Scancode> keys) const {
        for (const SDL_Scancode key : keys) {
            press(key);
        }
    }

    const Career& career() const {
        return save().section<Career>();
    }

    bin_day::Run run() const {
        return career().run.value_or(bin_day::Run{.days_done = -1});
    }

    const benday::Game& game() const {
        return app().play()->game();
    }
};

TEST_F(BetweenDays, ADayThatBotsDoAloneShowsNoPayAndDoesNotCount) {
    open_lobby();
    start_first_day();
    hand_seat_to_bot();
    run_until(Screen::summary);
    frames(pacing::cheer_ticks + 5);
    EXPECT_GT(game().result().pay, 0);
    ASSERT_NE(context().toasts.shown(), nullptr);
    EXPECT_EQ(context().toasts.shown()->text, "No work, no pay!");
    const benday::Locale& locale = context().stage.locale();
    benday::Notice summary = app().play()->view().summary(locale);
    app().play()->settings.amend_summary(summary, locale);
    ASSERT_EQ(summary.totals.size(), 1U);
    EXPECT_EQ(summary.totals.front().value, "$ 0");

    leave_summary();
    EXPECT_EQ(menu().focus(), "continue");
    EXPECT_EQ(save().money + run().cash + run().days_done + career().days_done, 0);
    EXPECT_FALSE(career().is_taught);
}

TEST_F(BetweenDays, TheTutorialGoesOnUntilAPersonHasEmptiedABin) {
    open_lobby();
    click("single day");
    click("start");
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    EXPECT_TRUE(app().play()->settings.teaches);
    EXPECT_FALSE(career().is_taught);

    // A bot works the person's controls through the next day.
    struct Puppet : benday::InputSource {
        benday::Input input_for(int tick) override {
            benday::Input input = bot->decide({});
            if (tick == 0) {
                input.commands.push_back(benday::to_command(benday::SessionCommand::join));
            }
            return input;
        }

        std::unique_ptr<benday::Bot> bot;
    };

    app().play()->load(game().options());
    run_until(Screen::briefing);
    auto puppet = std::make_unique<Puppet>();
    puppet->bot = game().make_bot(0, benday::Skill::sharp);
    app().play()->session().set_source(0, std::move(puppet));
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    EXPECT_FALSE(app().play()->settings.teaches);
    EXPECT_TRUE(career().is_taught);
}

TEST_F(BetweenDays, AQuitDayCarriesOnWhereItWasLeftEvenWithoutBots) {
    open_lobby();
    start_first_day();
    frames(400);
    press(SDL_SCANCODE_ESCAPE);
    const std::uint64_t left = game().hash();
    click("MENU_QUIT");

    launch();
    press(SDL_SCANCODE_SPACE);
    for (const std::string control : {"bots", "continue"}) {
        click(control);
    }
    run_until(Screen::briefing);
    EXPECT_EQ(game().hash(), left);
    press(SDL_SCANCODE_SPACE);
    leave_summary();
    EXPECT_FALSE(exists(day_file_of(context().profile.folders, RunKind::ordinary)));
}

TEST_F(BetweenDays, AKilledGameLosesOnlyAFewSecondsAndANewRunNoneOfItsOwn) {
    constexpr int ticks_played = 1000;
    open_lobby();
    start_first_day();
    frames(ticks_played);
    const std::filesystem::path file = day_file_of(context().profile.folders, RunKind::ordinary);
    const Scratch as_killed;
    copy_file(file, as_killed.folder() / "day");
    shut_down();
    copy_file(as_killed.folder() / "day", file, std::filesystem::copy_options::overwrite_existing);

    launch();
    press_each({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    run_until(Screen::briefing);
    EXPECT_GT(game().tick(), ticks_played - benday::to_ticks(6));

    press(SDL_SCANCODE_ESCAPE);
    for (const std::string control : {"MENU_QUIT", "new run", "answer 0"}) {
        click(control);
    }
    run_until(Screen::briefing);
    EXPECT_EQ(game().tick(), 0);
}

TEST_F(BetweenDays, AFailedRunEndsInAComicAndASecondChanceLeadsBackToWork) {
    profile.write("settings.json", R"({"version": 1, "bots": false})");
    open_lobby(R"({"run": {"seed": "idle", "second_chances": 1}})");
    start_first_day();
    leave_summary();
    EXPECT_EQ(menu().focus(), "second_chance");
    start_first_day();
    leave_summary();
    EXPECT_EQ(menu().focus(), "run_failed");
    EXPECT_FALSE(main_book(context())->has_message());
    press(SDL_SCANCODE_SPACE);
    settle();
    EXPECT_EQ(menu().focus(), "new run");
}

TEST_F(BetweenDays, AKeyThatHasNotJoinedJoinsAndStartsNothing) {
    open_shop();
    press(SDL_SCANCODE_RETURN);
    settle();
    EXPECT_EQ(menu().focus(), "next day");
    EXPECT_EQ(context().seating.seat_of(benday::right_keys), 1);

    context().seating.leave(1);
    press_each({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    settle();
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(menu().focus(), "contract 1");
    EXPECT_FALSE(run().contract.has_value()) << "nor does a press too many sign";
}

TEST_F(BetweenDays, EachPlayerHasACursorAndWearsWhatTheyBuy) {
    open_shop();
    const std::vector<PowerUp> worn =
        shelf_of(context().jobs.tuning<RunTuning>(), career(), run(), true, benday::most_seats);
    press_each({SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_SCANCODE_A,
                SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_W});
    press(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(run().extras.crew[0].names(), facts_of(worn.front()).name);
    EXPECT_NE(run().extras.crew[1].names(), "");
    EXPECT_NE(run().extras.crew[1].names(), run().extras.crew[0].names());

    click("wearer 4");
    click(std::string(facts_of(worn.back()).name));
    EXPECT_EQ(run().extras.crew[3].names(), facts_of(worn.back()).name)
        << "the mouse buys for a bot";
    click("reroll");
    EXPECT_EQ(run().rerolls, 1);
}

TEST_F(BetweenDays, AShutShopIsSkippedAndASignedDayIsNotOfferedAgain) {
    open_lobby(R"({"run": {"seed": "shut", "days_done": 4, "shop": "shut"}})");
    for (const std::string control : {"continue", "challenge", "contract 1"}) {
        click(control);
    }
    run_until(Screen::briefing);
    EXPECT_EQ(game().options().mode, "king");
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_QUIT");
    click("continue");
    run_until(Screen::briefing);
}

TEST_F(BetweenDays, TheDailyRunAndTheEndlessModeObeyTheAccidentsSwitchAndSpareTheRun) {
    open_lobby(R"({"run": {"seed": "mine", "days_done": 3}})");
    click("accidents", 0.9f);
    launch();
    press(SDL_SCANCODE_SPACE);
    for (const std::string control : {"daily", "endless"}) {
        click(control);
        run_until(Screen::briefing);
        EXPECT_EQ(game().options().mode, control == "daily" ? "round" : "endless");
        EXPECT_FALSE(read_extras(game().options()).has_accidents);
        press(SDL_SCANCODE_ESCAPE);
        click("MENU_QUIT");
    }
    EXPECT_EQ(career().daily_run.value_or(bin_day::Run{}).seed, today());
    EXPECT_EQ(run().seed, "mine");
}

TEST_F(BetweenDays, ASingleDayOffersOnlyTheTwistsAndFinalesThatAreUnlocked) {
    const auto play_after = [this](const std::string& stepper, float across) {
        click("single day");
        click(stepper, across);
        click("start");
        run_until(Screen::briefing);
        const benday::Options played = game().options();
        press(SDL_SCANCODE_ESCAPE);
        click("MENU_QUIT");
        return played;
    };
    open_lobby();
    EXPECT_EQ(play_after("mode", 0.9f).mode, "round");
    EXPECT_EQ(play_after("twist", 0.55f).twist, "gulls") << "the last that a new crew have";
    shut_down();
    open_lobby(R"({"unlocks": {"king": true}})");
    EXPECT_EQ(play_after("mode", 0.9f).mode, "king");
}

TEST_F(BetweenDays, ASingleDayTakesACodesTwistsAndMode) {
    for (const auto& [key, value] : {std::pair{"twist", "gale+mud"}, std::pair{"mode", "king"}}) {
        launch();
        benday::Options level = default_options(facts());
        set_option(level, facts(), key, value);
        const std::string code = share_code(job("bin-day").make(level)->options(), facts());
        for (const std::string control : {"bin-day", "single day", "seed"}) {
            click(control);
        }
        type_text(code);
        click("done");
        click("start");
        run_until(Screen::briefing);
        EXPECT_EQ(share_code(game().options(), facts()), code);
    }
}

TEST(BinDaysLessons, EachReelFindsItsSubject) {
    const std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
    for (const Lesson& lesson : job_pages().course.lessons) {
        benday::Match match(job->make(job_pages().course.level_for(lesson, facts())));
        bool is_shown = false;
        while (!is_shown && !match.is_over()) {
            is_shown = lesson.sign(match.game(), match.step());
        }
        EXPECT_TRUE(is_shown) << lesson.name;
    }
}

} // namespace
} // namespace oddjobs::bin_day
