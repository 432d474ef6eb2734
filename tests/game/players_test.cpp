#include "game/at_home.hpp"
#include "oddjobs/art/accessories.hpp"

#include <set>

namespace oddjobs {
namespace {

using testing::ElementsAre;

benday::Report stored(const Save& save) {
    benday::Report document;
    save.write(document);
    return document;
}

TEST(Players, WhoeverSitsWhereNobodyLosesWhatIsTheirs) {
    for_all([] {
        const std::array<std::string, 6> names{"Ann", "Bo", "Cy", "Zoë", "=1+1", "<b>"};
        Save save;
        std::map<std::string, int> games;
        for (int moves = any_int(1, 30); moves > 0; --moves) {
            const int seat = any_int(0, 3);
            const std::string& name = names.at(any_int(0, 5));
            require(seat_player(save, seat, name), "there is room");
            require(save.crew.at(seat).name == name, "they have the seat");
            require(save.crew.at(seat).records.games == games[name], "their records come along");
            require(save.costumes.at(seat).hat == games[name] % 5, "so does their hat");
            record_game(save, benday::only_seat(seat), {});
            save.costumes.at(seat).hat = ++games[name] % 5;
            const benday::Report document = stored(save);
            save = Save::read(benday::Entry(document));
        }
        require(player_names(save).size() == games.size(), "each is there once");
    });
}

TEST(Players, AnOldSavesSeatBecomesAPlayer) {
    Save save;
    save.costumes[1].colour = 3;
    ASSERT_TRUE(seat_player(save, 0, "Ann"));
    ASSERT_TRUE(seat_player(save, 0, "Bo"));
    ASSERT_TRUE(seat_player(save, 1, "ANN"));
    EXPECT_THAT(player_names(save), ElementsAre("Ann", "Bo", "P2"));
    ASSERT_TRUE(seat_player(save, 3, "P2"));
    EXPECT_EQ(save.costumes[3].colour, 3);
}

TEST(Players, ANameIsTidiedAndCannotBeAnothers) {
    EXPECT_EQ(tidy_name("  Ann \n"), "Ann");
    EXPECT_EQ(tidy_name("A\tB"), "");
    EXPECT_EQ(tidy_name(std::string(longest_player_name + 1, 'a')), "");
    Save save;
    seat_player(save, 0, "Ann");
    seat_player(save, 1, "Bo");
    EXPECT_FALSE(rename_player(save, 1, "ann"));
    EXPECT_TRUE(rename_player(save, 1, "BO"));
    EXPECT_THAT(player_names(save), ElementsAre("Ann", "BO"));
}

TEST(Players, AFullBenchRefusesANewcomerAndLosesNobody) {
    Save save;
    for (std::size_t number = 0; number <= most_benched_players; ++number) {
        ASSERT_TRUE(seat_player(save, 0, "Guest " + std::to_string(number)));
    }
    const benday::Report before = stored(save);
    EXPECT_FALSE(seat_player(save, 0, "One too many"));
    EXPECT_EQ(stored(save).json(), before.json());
}

TEST(Players, TheKindestAssistsAmongThoseWhoPlayApply) {
    Save save;
    save.crew[0].assists = {.speed = 85, .extra_time = 50};
    save.crew[1].assists = {.speed = 70};
    save.crew[2].assists = {.speed = 55, .extra_time = 100};
    const Assists assists = assists_for(save, 0b0011);
    EXPECT_EQ(assists.speed, 70);
    EXPECT_EQ(assists.extra_time, 50);
}

class WithAName : public AtHome {
public:
    void SetUp() override {
        launch();
        press(SDL_SCANCODE_SPACE);
        click("name 1");
        type_name("Sam");
    }

    void type_name(const std::string& name) const {
        click("who");
        click("new name");
        settle();
        type_text(name);
        frames();
        click("done");
        settle();
    }
};

TEST_F(WithAName, LookAssistsAndKeysComeBackWithTheName) {
    for (const std::string control : {"PLAYER_HAT", "PLAYER_FACE", "ASSIST_SPEED"}) {
        click(control, 0.95f);
    }
    click("controls");
    click("left_keys use");
    press(SDL_SCANCODE_F);
    click("back");
    const benday::Costume sams = save().costumes[0];
    EXPECT_EQ(art::face_of(sams), "specs");
    EXPECT_EQ(context().devices.names(benday::left_keys)[benday::Button::use], "F");
    EXPECT_EQ(context().profile.preferences->bindings, benday::Bindings{});

    type_name("Kim");
    EXPECT_EQ(save().costumes[0], benday::Costume{});
    EXPECT_EQ(context().devices.names(benday::left_keys)[benday::Button::use], "Space");

    click("who");
    click("player Sam");
    settle();
    EXPECT_EQ(save().costumes[0], sams);
    EXPECT_EQ(save().crew[0].assists.speed, 85);
    EXPECT_EQ(context().devices.names(benday::left_keys)[benday::Button::use], "F");
}

TEST_F(WithAName, OnlyHatsThatAreOwnedCanBeWorn) {
    std::set<int> worn;
    for (std::size_t step = 0; step < art::hat_names.size(); ++step) {
        click("PLAYER_HAT", 0.95f);
        worn.insert(save().costumes[0].hat);
        EXPECT_FALSE(is_locked(save(), "HAT_", art::hat_of(save().costumes[0])));
    }
    EXPECT_GT(worn.size(), 2);
    EXPECT_LT(worn.size(), art::hat_names.size());
}

TEST_F(WithAName, ASlowerGamePlaysFewerTicksWithMoreTime) {
    context().profile.save.change(
        [](Save& kept) { kept.crew[0].assists = {.speed = 55, .extra_time = 50}; });
    start_level("bin-day");
    const int before = app().play()->game().tick();
    frames(100);
    EXPECT_NEAR(app().play()->game().tick() - before, 55, 2);
    EXPECT_EQ(benday::extra_time_extra().in(app().play()->options()), 50);
}

TEST_F(WithAName, ATauntIsCountedAndTheGameIsKeptUnderTheName) {
    start_level("bin-day");
    press(SDL_SCANCODE_T);
    run_until(Screen::summary);
    EXPECT_EQ(save().crew[0].records.games, 1);
    EXPECT_EQ(save().crew[0].records.feats.at("taunted"), 1);
    const benday::Recording kept = read_recording(context().kept_games.list().at(0).file);
    EXPECT_EQ(kept.names[0], "Sam");
    EXPECT_EQ(kept.names[3], "Rusty");
}

TEST_F(AtHome, AWareThatIsEarnedIsShownAndNamed) {
    launch();
    context().profile.save.change(
        [](Save& kept) { kept.section<sundae_drive::Career>().progress.sold = 100; });
    frames(2);
    ASSERT_NE(context().toasts.shown(), nullptr);
    EXPECT_EQ(context().toasts.shown()->text, "Strawberry");
    EXPECT_NE(context().toasts.shown()->picture, nullptr);
}

TEST_F(AtHome, AnAchievementThatTheSaveHoldsIsHandedOutOnce) {
    profile.write("save.json", R"({"version": 1, "party_night": {"nights": 5}})");
    launch();
    ASSERT_NE(context().toasts.shown(), nullptr);
    EXPECT_EQ(context().toasts.shown()->text, "Night Owl");
    EXPECT_EQ(medals_earned(save()), 1);
    launch();
    EXPECT_EQ(context().toasts.shown(), nullptr);
}

} // namespace
} // namespace oddjobs
