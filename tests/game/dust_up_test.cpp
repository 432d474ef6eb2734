#include "game/at_home.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"

namespace oddjobs {
namespace {

using benday::Skill;
using testing::ElementsAre;

class InTheSpaceHouse : public AtHome {
public:
    InTheSpaceHouse() {
        profile.write("tuning/dust-up.toml", "[round]\nmeter = 8");
        launch();
        click("dust-up");
    }

    const benday::Options& options() const {
        return app().play()->game().options();
    }

    void play_round() const {
        run_until(Screen::briefing);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::summary);
        frames(200);
    }
};

TEST_F(InTheSpaceHouse, AMatchIsThreeRoundsAndThenARematchAndItIsSaved) {
    press(SDL_SCANCODE_SPACE);
    click("match");
    for (int round = 0; round < 2; ++round) {
        play_round();
        click("MENU_NEXT_ROUND");
    }
    play_round();
    const std::string seed = options().seed;
    EXPECT_EQ(options().extras.at("score"), "0-2") << "standing still loses from both sides";
    click("MENU_REMATCH");
    run_until(Screen::briefing);
    EXPECT_TRUE(options().extras.empty());
    EXPECT_NE(options().seed, seed);

    launch();
    EXPECT_EQ(save().section<dust_up::Career>().matches, 1);
    EXPECT_THAT(save().section<dust_up::Career>().rounds_won, ElementsAre(0, 0));
    EXPECT_EQ(menu().focus(), "dust-up");
}

TEST_F(InTheSpaceHouse, AJumpJustAfterTheCheerDoesNotSkipTheScore) {
    press(SDL_SCANCODE_SPACE);
    click("match");
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    frames(pacing::cheer_ticks + benday::ticks_per_second);
    press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(screen(), Screen::summary);
}

TEST_F(InTheSpaceHouse, AThirdPersonMakesItTwoAgainstTwo) {
    VirtualPad pad;
    frames(2);
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_RETURN);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    frames(2);
    click("match");
    run_until(Screen::briefing);
    EXPECT_EQ(options().seats, 4);
    EXPECT_EQ(context().seating.people().count(), 3U);
}

TEST_F(InTheSpaceHouse, ACodeSetsTheWholeMatch) {
    click("seed");
    settle();
    type_text("S4D5A0.penthouse.partners-attic");
    frames(2);
    press(SDL_SCANCODE_RETURN);
    settle();
    EXPECT_EQ(menu().focus(), "answer 0") << "a short code is from rules 1, and the book says so";
    click("answer 0");
    click("match");
    run_until(Screen::briefing);
    EXPECT_THAT(share_code(options(), job("dust-up").facts()),
                testing::MatchesRegex("S4D5A0R2[A-Z]{4}.penthouse.partners-attic"));
}

RoundPlayed last_round(unsigned people, unsigned winners, const std::string& score) {
    return {.options = {.seats = 4, .mode = "rivals", .extras = {{"score", score}}},
            .winners = winners,
            .people = people,
            .skill = Skill::sharp,
            .ticks = 4000};
}

TEST(DustUpRecords, CountOnlyWhatPeopleWinAndSurviveTheSave) {
    Save save;
    dust_up::finish_round(save, last_round(0b0000, 0b0101, "1-1"));
    EXPECT_EQ(save.section<dust_up::Career>().matches, 0) << "bots alone";
    dust_up::finish_round(save, last_round(0b0011, 0b1010, "1-1"));
    EXPECT_THAT(save.section<dust_up::Career>().matches_won, ElementsAre(0, 0, 0))
        << "a person was beaten";
    dust_up::finish_round(save, last_round(0b0100, 0b1010, "2-0"));

    benday::Report written;
    save.write(written);
    const dust_up::Career career = Save::read(benday::Entry(written)).section<dust_up::Career>();
    EXPECT_EQ(career.matches, 2);
    EXPECT_THAT(career.rounds_won, ElementsAre(0, 1));
    EXPECT_THAT(career.matches_won, ElementsAre(0, 0, 1));
    EXPECT_EQ(career.quickest_win, 4000);
}

} // namespace
} // namespace oddjobs
