#include "benday/play/state_game.hpp"
#include "game/at_home.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs {
namespace {

class AtTheAirport : public AtHome {
public:
    void start(const std::string& way) const {
        click(way);
        run_until(Screen::briefing);
        // The first press takes the seat over from the mouse.
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_SPACE);
    }

    void win_by_hints() const {
        for (int hint = 0; hint < 8; ++hint) {
            press(SDL_SCANCODE_Q);
        }
        press(SDL_SCANCODE_LSHIFT);
        run_until(Screen::summary);
        frames(200);
    }
};

TEST_F(AtTheAirport, APuzzleIsSavedWithItsStarsAndTheNextFollowsWithNoCard) {
    launch();
    click("bag-drop");
    start("next puzzle");
    ASSERT_EQ(screen(), Screen::playing);
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_LSHIFT);
    run_until(Screen::summary);
    EXPECT_EQ(save().section<bag_drop::Career>().stars[0], 3);
    frames(200);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    win_by_hints();

    launch();
    EXPECT_EQ(save().section<bag_drop::Career>().stars[1], 2);
    EXPECT_EQ(next_puzzle(save().section<bag_drop::Career>()), 2);
    EXPECT_EQ(menu().focus(), "bag-drop");
}

TEST_F(AtTheAirport, OnePersonMayUseMouseAndKeysByTurns) {
    launch();
    click("bag-drop");
    click("next puzzle");
    run_until(Screen::briefing);
    click_at({5, 5});
    frames(2);
    ASSERT_EQ(screen(), Screen::playing);
    press(SDL_SCANCODE_RIGHT);
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(context().seating.people().count(), 1U);
    // Go is in the bottom right corner.
    click_at({600, 333});
    run_until(Screen::summary);
    EXPECT_EQ(save().section<bag_drop::Career>().stars[0], 3);
}

TEST_F(AtTheAirport, ALevelIsBuiltAndWonWithAGamepad) {
    launch();
    VirtualPad pad;
    frames();
    const auto tap = [&](SDL_GameControllerButton button) {
        pad.tap(button);
        frames(4);
    };
    for (const std::string control : {"bag-drop", "levels", "missing-link"}) {
        click(control);
    }
    run_until(Screen::briefing);
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(screen(), Screen::playing);
    pad.set(SDL_CONTROLLER_BUTTON_A, true);
    frames(4);
    const std::map<char, SDL_GameControllerButton> ways{{'^', SDL_CONTROLLER_BUTTON_DPAD_UP},
                                                        {'>', SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                                                        {'v', SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
    for (const char way : std::string_view("^>>>>v>>>")) {
        tap(ways.at(way));
    }
    pad.set(SDL_CONTROLLER_BUTTON_A, false);
    tap(SDL_CONTROLLER_BUTTON_B);
    run_until(Screen::summary);
    EXPECT_EQ(save().section<bag_drop::Career>().stars[2], 3);
}

TEST_F(AtTheAirport, WhatWasBuiltIsThereNextTimeUntilARestart) {
    const auto open_level = [&] {
        launch();
        click("bag-drop");
        click("levels");
        start("missing-link");
    };
    const auto standing = [&] {
        return benday::state_of<bag_drop::State>(app().play()->game()).puzzle->standing();
    };
    open_level();
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_W);
    press(SDL_SCANCODE_SPACE);
    const bag_drop::Plan built = standing().plan;
    ASSERT_FALSE(built.laid.empty());
    press(SDL_SCANCODE_ESCAPE);

    open_level();
    EXPECT_EQ(standing().plan, built);
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_RESTART");
    run_until(Screen::playing);
    EXPECT_TRUE(standing().plan.laid.empty());
}

TEST_F(AtTheAirport, ALayoutThatNoLongerFitsLeavesTheFloorBare) {
    launch();
    context().profile.save.change(
        [](Save& changed) { changed.section<bag_drop::Career>().layouts[2].laid = "Z9:>"; });
    click("bag-drop");
    click("levels");
    start("missing-link");
    ASSERT_EQ(screen(), Screen::playing);
    EXPECT_FALSE(app().play()->game().options().extras.contains("laid"));
}

TEST_F(AtTheAirport, OvertimeKeepsTheBestScore) {
    launch();
    click("bag-drop");
    start("overtime");
    press(SDL_SCANCODE_SPACE);
    while (screen() != Screen::summary) {
        press(SDL_SCANCODE_SPACE);
        frames(90);
    }
    const int score = app().play()->game().result().scores[0];
    EXPECT_GT(score, 0);
    EXPECT_EQ(save().section<bag_drop::Career>().best_overtime, score);
    settle();
    click("MENU_RETRY");
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->game().options().extras.at("best"), std::to_string(score));
}

TEST_F(AtTheAirport, TodaysPuzzleCountsOnce) {
    launch();
    click("bag-drop");
    for (int time = 0; time < 2; ++time) {
        context().seating.leave(0);
        start("daily");
        win_by_hints();
        EXPECT_EQ(app().play()->game().options().seed, today());
        click("MENU_QUIT");
    }
    EXPECT_EQ(save().section<bag_drop::Career>().dailies, 1);
}

TEST_F(AtTheAirport, WhatBotsSolveAloneIsNotSaved) {
    launch();
    click("bag-drop");
    start("next puzzle");
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_LEAVE");
    click("MENU_RESUME");
    run_until(Screen::summary);
    EXPECT_EQ(app().play()->game().outcome(), benday::Outcome::won);
    EXPECT_EQ(stars_of(save().section<bag_drop::Career>()), 0);
}

TEST_F(AtTheAirport, ASheetInTheProfileIsPlayedAndABrokenOneSaysWhy) {
    profile.write("puzzles/good.csv", "bags: R\nin >,out R");
    profile.write("puzzles/bad.CSV", "bags: R\nin >,flop");
    launch();
    for (const std::string control : {"bag-drop", "levels", "bad.CSV"}) {
        click(control);
    }
    settle();
    EXPECT_FALSE(menu().pixels_of("answer 1").has_value()) << "it can only be left";
    click("answer 0");
    click("good.csv");
    start("answer 0");
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    EXPECT_EQ(app().play()->game().outcome(), benday::Outcome::won);
}

} // namespace
} // namespace oddjobs
