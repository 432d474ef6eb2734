#include "game/at_home.hpp"
#include "oddjobs/career/calendar.hpp"

namespace oddjobs {
namespace {

class AtTheParlour : public AtHome {
public:
    const sundae_drive::Progress& progress() const {
        return save().section<sundae_drive::Career>().progress;
    }

    void drive_off() const {
        click("drive");
        run_until(Screen::briefing);
        // The first press may only take the seat over from the mouse.
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
    }
};

TEST_F(AtTheParlour, ADriveIsSavedAsItIsLeftAndCarriesOnFromThere) {
    launch();
    click("sundae-drive");
    drive_off();
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_LEAVE");
    click("MENU_RESUME");
    frames(benday::to_ticks(21));
    EXPECT_EQ(save().last_game.job, "sundae-drive") << "it saves by itself now and then";
    frames(benday::to_ticks(30));
    const benday::Report stats = app().play()->game().stats();
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_QUIT");
    const sundae_drive::Career left = save().section<sundae_drive::Career>();
    EXPECT_GT(left.progress.sold, 0);
    EXPECT_EQ(left.progress.money, benday::Entry(stats)["money"].whole(0, most_money, -1));

    launch();
    settle();
    EXPECT_EQ(menu().focus(), "sundae-drive");
    press(SDL_SCANCODE_SPACE);
    drive_off();
    const benday::Options resumed = app().play()->game().next_level().value();
    const sundae_drive::Progress now = sundae_drive::read_progress(resumed);
    EXPECT_EQ(resumed.seed, left.seed);
    EXPECT_EQ(now.money, left.progress.money);
    EXPECT_EQ(now.chunk, left.progress.chunk);
    EXPECT_EQ(now.regions, left.progress.regions);
    EXPECT_LT(glm::distance(now.parked.value().position, left.progress.parked.value().position),
              0.5f);
}

TEST_F(AtTheParlour, AFlavourIsBoughtNamedAndColouredFromThePauseMenu) {
    profile.write("save.json", R"({"version": 1, "money": 7, "sundae_drive": {"money": 5000}})");
    launch();
    click("sundae-drive");
    drive_off();
    press(SDL_SCANCODE_ESCAPE);
    for (const std::string control :
         {"PARLOUR_TITLE", "freezer", "matcha", "matcha", "colour 23", "name"}) {
        click(control);
    }
    type_text("茶 <b>Мя");
    frames();
    for (const std::string control : {"done", "back", "drive"}) {
        click(control);
    }
    run_until(Screen::briefing);

    const sundae_drive::Progress played =
        sundae_drive::read_progress(app().play()->game().options());
    EXPECT_TRUE(played.flavours.back().is_owned);
    EXPECT_EQ(played.flavours.back().name, "茶 <b>Мя");
    EXPECT_EQ(played.flavours.back().colour, benday::rgb(0x4a9bff));
    EXPECT_EQ(played.freezer, 1);
    EXPECT_LT(played.money, 5000);
    EXPECT_EQ(save().money, 7) << "Bin Day's money is its own";
}

TEST_F(AtTheParlour, ADayEndsOnItsReceiptAndThenInTheParlour) {
    profile.write("save.json", R"({"version": 1, "sundae_drive": {"seed": "late", "money": 400,
                                   "ticks_today": 17940, "today": {"sales": 400}}})");
    launch();
    click("sundae-drive");
    drive_off();
    frames(benday::to_ticks(7));
    press(SDL_SCANCODE_SPACE);
    ASSERT_EQ(screen(), Screen::summary);
    const benday::Notice summary = app().play()->view().summary(context().stage.locale());
    EXPECT_EQ(summary.rows.at(0).icon, "star_won");
    EXPECT_EQ(summary.rows.at(1).icon, "star_lost");
    click("MENU_CARRY_ON");
    settle();
    EXPECT_EQ(progress().day, 1);
    EXPECT_EQ(progress().stars, 1);
    EXPECT_GE(progress().best_day, 400);
    click("megaphone");
    EXPECT_TRUE(progress().has(sundae_drive::Gadget::megaphone));
}

TEST_F(AtTheParlour, TheDailyRaceKeepsItsScoreAndLeavesTheTillAlone) {
    profile.write("save.json", R"({"version": 1, "sundae_drive": {"seed": "home", "money": 50}})");
    profile.write("tuning/sundae-drive.toml", "[rival]\nrace_seconds = 5\n");
    launch();
    click("sundae-drive");
    click("race");
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->game().options().seed, today());
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    press(SDL_SCANCODE_E);
    run_until(Screen::summary);
    EXPECT_EQ(save().section<sundae_drive::Career>().races.last_day, today());
    EXPECT_EQ(progress().money, 50);
    EXPECT_FALSE(progress().has(sundae_drive::Gadget::turbo));
}

TEST_F(AtTheParlour, PaintThatIsNotEarnedDoesNotStayOn) {
    launch();
    for (const std::string control : {"sundae-drive", "parlour"}) {
        click(control);
    }
    click("livery", 0.9f);
    EXPECT_EQ(progress().livery, 0);
}

TEST_F(AtTheParlour, MovingToAnotherCityAsksFirstAndKeepsTheTill) {
    profile.write("save.json",
                  R"({"version": 1, "sundae_drive": {"seed": "old", "money": 50, "chunk": "9,9",
                                   "regions": ["0,0", "2,2"]}})");
    launch();
    for (const std::string control : {"sundae-drive", "city"}) {
        click(control);
    }
    type_text("new");
    frames();
    click("done");
    settle();
    EXPECT_EQ(progress().chunk, benday::Chunk(9, 9));
    click("answer 0");
    EXPECT_EQ(save().section<sundae_drive::Career>().seed, "new");
    EXPECT_EQ(progress().chunk, benday::Chunk{});
    EXPECT_EQ(progress().money, 50);
    EXPECT_TRUE(progress().regions.empty());
    EXPECT_EQ(progress().regions_elsewhere, 2);
}

} // namespace
} // namespace oddjobs
