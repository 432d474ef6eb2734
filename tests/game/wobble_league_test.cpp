#include "game/at_home.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"

namespace oddjobs {
namespace {

using benday::Report;
using testing::ElementsAre;

class AtTheClub : public AtHome {
public:
    AtTheClub() {
        profile.write("tuning/wobble-league.toml", "[round]\nlasts = 10");
        launch();
        click("wobble-league");
        press(SDL_SCANCODE_SPACE);
    }

    const benday::Options& options() const {
        return app().play()->game().options();
    }
};

TEST_F(AtTheClub, TheChosenAnimalsPlayAMatchAndARematchAndAreSaved) {
    click("skin 1");
    click("colour 2");
    click("settings");
    click("DUST_TEAMS", 0.95f);
    click("match");
    run_until(Screen::briefing);
    const benday::Options first = options();
    EXPECT_EQ(first.extras.at("animals"), "flamingo flamingo llama dalmatian");
    EXPECT_EQ(first.extras.at("hats"), "party crown crown propeller");
    EXPECT_EQ(first.extras.at("teams"), "partners");

    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    frames(200);
    auto carried_over = first.extras;
    carried_over["wins"] = app().play()->game().result().winners[0] ? "1" : "0";
    click("MENU_REMATCH");
    run_until(Screen::briefing);
    EXPECT_EQ(options().extras, carried_over);
    EXPECT_NE(options().seed, first.seed);

    launch();
    EXPECT_EQ(save().section<wobble_league::Career>().sports.front().played, 1);
    EXPECT_GT(save().section<wobble_league::Career>().sports.front().best, 0);
    EXPECT_EQ(save().section<wobble_league::Career>().entrants.front().animal, 1);
    EXPECT_EQ(menu().focus(), "wobble-league");
}

TEST_F(AtTheClub, ACupIsSavedMatchByMatchAndItsTrophyOpensTheNext) {
    using wobble_league::Career;
    using wobble_league::Verdict;
    const auto play_match = [&] {
        click("play");
        run_until(Screen::briefing);
        const std::string rival = options().extras.at("rival");
        EXPECT_FALSE(options().twist.empty());
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::summary);
        frames(250);
        EXPECT_FALSE(menu().pixels_of("MENU_REMATCH"));
        click("MENU_CARRY_ON");
        run_until(Screen::closed);
        frames(90);
        return rival;
    };
    click("league");
    EXPECT_EQ(play_match(), "bargers");
    EXPECT_EQ(menu().focus(), "play");

    launch();
    EXPECT_EQ(save().section<Career>().runs.front().verdicts.size(), 1U);
    click("wobble-league");
    press(SDL_SCANCODE_SPACE);
    click("league");
    EXPECT_EQ(play_match(), "pogo-sticks");

    context().profile.save.change([](Save& kept) {
        kept.section<Career>().runs.front().verdicts = {Verdict::won, Verdict::won};
        finish_cup_match(kept.section<Career>(), 0, Verdict::won);
    });
    frames(2);
    click("play");
    EXPECT_EQ(play_match(), "limbo-club");
    launch();
    EXPECT_EQ(save().section<Career>().trophies.front(), wobble_league::Trophy::gold);
}

TEST_F(AtTheClub, AButtonHeldThroughTheCountIsDownAtGo) {
    click("match");
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    send_key(SDL_SCANCODE_E, true);
    run_until(Screen::playing);
    frames(3);
    send_key(SDL_SCANCODE_E, false);
    frames(9);
    const Report stats = app().play()->game().stats();
    EXPECT_EQ(benday::Entry(stats)["swings"].whole(0, 9, 0), 1);
}

TEST_F(AtTheClub, OnlyWhatHasBeenFoundCanBeChosen) {
    const auto hat_after_a_click = [&] {
        click("colour 4");
        return wobble_league::hat_names.at(save().section<wobble_league::Career>().entrants[3].hat);
    };
    context().profile.save.change([](Save& kept) {
        kept.section<wobble_league::Career>().found =
            wobble_league::finds_named(std::array<std::string_view, 1>{"chef"});
    });
    EXPECT_EQ(hat_after_a_click(), "chef");
    EXPECT_EQ(hat_after_a_click(), "none");
}

TEST(WobbleRecords, CountOnlyWhatPeopleDoAndSurviveTheSave) {
    Save save;
    const auto finish = [&](unsigned people, unsigned winners, int red, int blue) {
        wobble_league::finish_match(save,
                                    {.options = {.seats = 4, .place = "aquarium", .mode = "soccer"},
                                     .winners = winners,
                                     .people = people,
                                     .skill = benday::Skill::sharp,
                                     .scores = {red, blue, red, blue}});
    };
    finish(0b0000, 0b0101, 20, 0);
    finish(0b0001, 0b1010, 2, 9);
    finish(0b0001, 0b0000, 1, 1);
    finish(0b0011, 0b1010, 0, 3);
    finish(0b1000, 0b1010, 0, 1);

    Report written;
    save.write(written);
    const wobble_league::Career career =
        Save::read(benday::Entry(written)).section<wobble_league::Career>();
    EXPECT_EQ(career.sports[1].played, 4);
    EXPECT_EQ(career.sports[1].won, 2);
    EXPECT_EQ(career.sports[1].best, 3);
    EXPECT_THAT(career.matches_won, ElementsAre(0, 0, 1));
}

} // namespace
} // namespace oddjobs
