#include "game/at_home.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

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
    EXPECT_FALSE(options().extras.contains("score"));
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

TEST_F(InTheSpaceHouse, AThirdPersonPlaysAloneAgainstTwoOrGetsABot) {
    VirtualPad pad;
    frames(2);
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_RETURN);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    frames(2);
    click("match");
    run_until(Screen::briefing);
    EXPECT_EQ(options().seats, 3);
    EXPECT_EQ(context().seating.people().count(), 3U);
    EXPECT_FALSE(options().twist.empty());
    app().play()->finish();
    click("settings");
    click("DUST_TEAMS", 0.95f);
    click("DUST_TEAMS", 0.95f);
    click("match");
    run_until(Screen::briefing);
    EXPECT_EQ(options().seats, 4);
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
                testing::MatchesRegex("S4D5A0R3[A-Z]{4}.penthouse.partners-attic"));
}

TEST_F(InTheSpaceHouse, TheChosenAlienPlaysAndOnlyHatsThatAreWonAreOffered) {
    for (const std::string control : {"skin 1", "skin 1", "colour 1", "colour 1", "colour 1"}) {
        click(control);
    }
    launch();
    click("dust-up");
    click("match");
    run_until(Screen::briefing);
    EXPECT_EQ(dust_up::cast_of(options()).front(), (dust_up::Outfit{2, 1}));
}

TEST_F(InTheSpaceHouse, TwoPeopleClimbTogetherAndALockedRungStaysShut) {
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_RETURN);
    click("ladder");
    click("big_oona");
    click("play");
    EXPECT_EQ(screen(), Screen::closed);
    click("dozy_mumble");
    click("play");
    run_until(Screen::briefing);
    EXPECT_EQ(options().seats, 3);
    EXPECT_EQ(context().seating.people(), dust_up::teams_of(options()).seats_of(0));
    EXPECT_EQ(context().begin_picture().names[2],
              context().stage.locale().text("DUST_RIVAL_DOZY_MUMBLE"));
}

/// Presses the left keys for the first seat, as a sharp bot advises.
class Climbing : public AtHome {
public:
    void play_round_by_keys() const {
        run_until(Screen::briefing);
        settle();
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
        const std::unique_ptr<benday::Bot> adviser = app().play()->game().make_bot(0, Skill::sharp);
        std::map<SDL_Scancode, bool> down;
        while (screen() == Screen::playing) {
            hold(adviser->decide({}).controls, down);
            app().update(1.0001 / 60);
        }
        hold({}, down);
        frames(300);
    }

private:
    static void hold(const benday::Controls& wanted, std::map<SDL_Scancode, bool>& down) {
        using benday::Button;
        const std::map<SDL_Scancode, bool> keys{
            {SDL_SCANCODE_A, wanted.x < 0},
            {SDL_SCANCODE_D, wanted.x > 0},
            {SDL_SCANCODE_W, wanted.y > 0},
            {SDL_SCANCODE_S, wanted.y < 0},
            {SDL_SCANCODE_SPACE, wanted.buttons.has(Button::use)},
            {SDL_SCANCODE_E, wanted.buttons.has(Button::attack)},
            {SDL_SCANCODE_LSHIFT, wanted.buttons.has(Button::dash)},
            {SDL_SCANCODE_Q, wanted.buttons.has(Button::special)},
            {SDL_SCANCODE_X, wanted.buttons.has(Button::next)}};
        for (const auto& [key, is_down] : keys) {
            if (std::exchange(down[key], is_down) != is_down) {
                send_key(key, is_down);
            }
        }
    }
};

TEST_F(Climbing, TheWholeLadderCanBeClimbedAtTheKeyboardAndIsSaved) {
    constexpr int most_rounds = 60;
    launch();
    click("dust-up");
    press(SDL_SCANCODE_Z);
    click("ladder");
    click("play");
    for (int round = 0; round < most_rounds && save().section<dust_up::Career>().ladder < 6;
         ++round) {
        play_round_by_keys();
        press(SDL_SCANCODE_SPACE);
    }
    launch();
    EXPECT_EQ(save().section<dust_up::Career>().ladder, 6);
    EXPECT_THAT(save().section<dust_up::Career>().matches_won, ElementsAre(0, 0, 0));
}

TEST(DustUpRecords, ARungCountsOnlyInTurnAndWithNobodyInTheRivalsSeat) {
    Save save;
    const auto win_rung = [&](const std::string& rung, unsigned people) {
        dust_up::finish_round(save, {.options = {.seats = 2,
                                                 .mode = "partners",
                                                 .extras = {{"score", "1-0"}, {"rung", rung}}},
                                     .winners = 0b01,
                                     .people = people});
        return save.section<dust_up::Career>().ladder;
    };
    EXPECT_EQ(win_rung("2", 0b01), 0);
    EXPECT_EQ(win_rung("1", 0b11), 0);
    EXPECT_EQ(win_rung("1", 0b01), 1);
    EXPECT_EQ(win_rung("1", 0b01), 1);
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
