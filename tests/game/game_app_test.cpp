#include "benday/core/files.hpp"
#include "benday/platform/clipboard.hpp"
#include "game/at_home.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"

namespace oddjobs {
namespace {

using bin_day::Story;

bin_day::Run run_of(const Save& save) {
    return save.section<bin_day::Career>().run.value_or(bin_day::Run{.days_done = -1});
}

TEST_F(AtHome, FromFirstLaunchThroughADayTheShopQuitAndContinue) {
    has_speaker = true;
    launch();
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    press(SDL_SCANCODE_SPACE);
    hand_seat_to_bot();
    run_until(Screen::summary);
    const int pay = app().play()->game().result().pay;
    frames(150);
    press(SDL_SCANCODE_SPACE);
    const int cash = run_of(save()).cash;
    EXPECT_GT(save().money, 0);
    EXPECT_EQ(save().money + cash, pay);
    EXPECT_FALSE(save().section<bin_day::Career>().is_taught) << "no person has emptied a bin";
    EXPECT_EQ(run_of(save()).days_done, 1);

    settle();
    EXPECT_EQ(menu().focus(), "next day") << "a press too many buys nothing";
    const auto& tuning = context().jobs.tuning<bin_day::RunTuning>();
    const std::vector<bin_day::PowerUp> shelf =
        shelf_of(tuning, save().section<bin_day::Career>(), run_of(save()), true, 1);
    const std::string ware(facts_of(std::ranges::min(shelf, {}, [&](auto each) {
                               return tuning.prices.at(each);
                           })).name);
    click(ware);
    EXPECT_EQ(run_of(save()).extras.crew[0].names(), ware);
    const int money = save().money;
    EXPECT_EQ(money, pay - cash) << "the wallet keeps its share";
    EXPECT_LT(run_of(save()).cash, cash);
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE}) {
        press(key);
    }
    click("MENU_QUIT");
    ASSERT_TRUE(app().is_over());

    launch();
    EXPECT_EQ(save().money, money);
    press(SDL_SCANCODE_SPACE);
    settle();
    EXPECT_EQ(menu().focus(), "continue");
    press(SDL_SCANCODE_SPACE);
    click("next day");
    click("contract 2");
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->game().options().difficulty, 2);
    EXPECT_NE(app().play()->game().options().twist, "");
    EXPECT_EQ(run_of(save()).extras.crew[0].names(), ware);
}

TEST_F(AtHome, ThreePressesOfAGamepadStartPlay) {
    launch();
    VirtualPad pad;
    frames();
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    settle();
    run_until(Screen::briefing);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    run_until(Screen::playing);
    EXPECT_EQ(context().seating.device_in(0), benday::first_gamepad);
}

TEST_F(AtHome, AMouseAloneStartsPlaysAndPauses) {
    launch();
    for (const std::string control : {"bin-day", "skin 1", "bots", "new run"}) {
        click(control);
    }
    run_until(Screen::briefing);
    EXPECT_EQ(save().costumes[0].skin, 1);
    EXPECT_EQ(app().play()->game().options().seats, 1);
    click_at({20, 180});
    run_until(Screen::playing);

    // The same ticks with nobody at the controls end otherwise.
    const benday::Game& game = app().play()->game();
    frames(30);
    const auto idle = job("bin-day").make(game.options());
    while (idle->tick() < game.tick()) {
        idle->step(std::array<benday::Input, 1>{});
    }
    EXPECT_NE(idle->hash(), game.hash());

    click_at({617, 131});
    frames();
    EXPECT_EQ(screen(), Screen::paused);
    click("MENU_QUIT");
    EXPECT_EQ(app().play(), nullptr);
}

TEST_F(AtHome, KeysTakeTheSeatOfAMouseThatOnlyClickedThroughTheBook) {
    launch();
    click("bin-day");
    click("new run");
    run_until(Screen::briefing);
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_RESUME");
    press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(context().seating.people(), benday::SeatSet{0b0001}) << "also after a pause";
    EXPECT_EQ(context().seating.device_in(0), benday::left_keys);
    click_at({20, 180});
    frames();
    EXPECT_EQ(context().seating.device_in(1), benday::mouse);
}

TEST_F(AtHome, PeopleJoinDressAndLeaveInTheLobby) {
    launch();
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(context().seating.people(), benday::SeatSet{0b0011});
    EXPECT_EQ(app().play(), nullptr) << "the press that joins chooses nothing";
    press(SDL_SCANCODE_O);
    EXPECT_EQ(save().costumes[1].colour, 1);
    press(SDL_SCANCODE_LSHIFT);
    click("bots");
    click("new run");
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->game().options().seats, 1);
    EXPECT_EQ(context().seating.device_in(0), benday::right_keys);
}

TEST_F(AtHome, TheStormEndsInTheVillageAndItsFilmCanBeSkipped) {
    profile.write("save.json", R"({"version": 1, "bin_day": {"unlocks": {"time_machine": true},
                                   "run": {"seed": "wet", "days_done": 5, "story": "storm"}}})");
    launch();
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    for (const std::string control : {"machine_found", "next day", "storm"}) {
        click(control);
    }
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::prologue);
    EXPECT_TRUE(save().section<bin_day::Career>().has_village);
    EXPECT_EQ(run_of(save()).extras.story, Story::arrival);
    press(SDL_SCANCODE_SPACE);
    frames(90);
    press(SDL_SCANCODE_Q);
    EXPECT_EQ(screen(), Screen::prologue) << "the rewind key is still being hammered";
    press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(screen(), Screen::briefing);
    EXPECT_EQ(app().play()->game().options().place, "village");
    EXPECT_NE(app().play()->game().options().twist, "");
}

TEST_F(AtHome, ASeedIsTypedPlayedAndCopied) {
    launch();
    for (const std::string control : {"bin-day", "single day", "seed"}) {
        click(control);
    }
    type_text("Zoë é");
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_BACKSPACE);
    click("key 7");
    click("done");
    click("difficulty", 0.55f);
    click("start");
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->game().options().seed, "Zoë 7");
    EXPECT_EQ(app().play()->game().options().difficulty, benday::hardest_difficulty);

    press(SDL_SCANCODE_ESCAPE);
    click("code");
    EXPECT_THAT(benday::pasted_text(), testing::MatchesRegex("S4D6A[0-9]+R[0-9]+[A-Z]{4}-Zoë 7"));
}

TEST_F(AtHome, ARemappedKeyWorksAtOnceAndAfterARestart) {
    launch();
    for (const std::string control : {"MENU_OPTIONS", "controls", "left_keys use"}) {
        click(control);
    }
    press(SDL_SCANCODE_F);
    EXPECT_EQ(context().devices.names(benday::left_keys)[benday::Button::use], "F");

    launch();
    press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(menu().focus(), "bin-day");
    press(SDL_SCANCODE_F);
    settle();
    EXPECT_EQ(menu().focus(), "new run");
    EXPECT_FALSE(std::filesystem::exists(profile.folder() / "save.json"))
        << "options have their own file";
}

TEST_F(AtHome, TheLanguageChangesAtOnceEvenInAPausedLevel) {
    launch();
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::briefing);
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_OPTIONS");
    press(SDL_SCANCODE_A);
    EXPECT_EQ(context().stage.locale().text("LANGUAGE_NAME"), "Deutsch");
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(menu().pixels_of("MENU_RESUME").has_value());
}

TEST_F(AtHome, PhotosWaitWhileTheWindowIsTooSmallForThem) {
    has_window = true;
    launch();
    open_extra("outfitters");
    for (int width = 1; width < 20; ++width) {
        resize_window({width, 360});
        for (int frame = 0; frame < 3; ++frame) {
            app().draw();
            EXPECT_NO_THROW(app().update(1.0001 / 60)) << width;
        }
    }
}

TEST_F(AtHome, ANewerSaveIsToldOfAndNeverWritten) {
    const std::string newer = R"({"version": 99, "money": 5})";
    profile.write("save.json", newer);
    launch();
    settle();
    EXPECT_EQ(menu().focus(), "answer 0");
    for (int presses = 0; presses < 3; ++presses) {
        press(SDL_SCANCODE_SPACE);
    }
    run_until(Screen::briefing);
    EXPECT_EQ(benday::read_text(profile.folder() / "save.json", benday::megabyte), newer);
}

} // namespace
} // namespace oddjobs
