#include "game/at_home.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"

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
