#include "benday/core/text.hpp"
#include "game/at_home.hpp"
#include "support/discord_stand_in.hpp"
#include "support/steam_stand_in.hpp"

namespace oddjobs {
namespace {

class OnDiscord : public AtHome {
public:
    void SetUp() override {
        unsetenv("ODDJOBS_DISCORD_APP_ID");
        client.start();
    }

    void pass(int seconds) {
        for (int step = 0; step < 4 * seconds; ++step) {
            frames(15);
            client.serve();
        }
    }

    DiscordStandIn client;
};

TEST_F(OnDiscord, FriendsSeeTheJobThePlaceThePlayersAndTheTime) {
    profile.write("settings.json", R"({"version": 1, "discord_app_id": "42"})");
    launch();
    pass(1);
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::briefing);
    pass(16);
    ASSERT_EQ(client.activities.size(), 2);
    EXPECT_EQ(client.heard.front().body["client_id"], "42");
    const nlohmann::json& shown = client.activities.back();
    const benday::Locale& locale = context().stage.locale();
    EXPECT_EQ(shown["details"], locale.text("BIN_DAY") + ": " + locale.text("PLACE_TOWN"));
    EXPECT_EQ(shown["party"]["size"], nlohmann::json::parse("[1, 4]"));
    EXPECT_GT(shown["timestamps"]["start"], 1'700'000'000);
}

TEST_F(OnDiscord, TheOptionHangsUpAndStaysOff) {
    profile.write("settings.json", R"({"version": 1, "discord_app_id": "42"})");
    launch();
    pass(1);
    EXPECT_TRUE(client.has_caller());
    click("MENU_OPTIONS");
    click("OPTION_DISCORD", 0.9f);
    pass(1);
    EXPECT_FALSE(client.has_caller());
    launch();
    pass(2);
    EXPECT_EQ(client.calls, 1);
}

TEST_F(OnDiscord, WithNoApplicationThereIsNoCallAndNoOption) {
    launch();
    click("MENU_OPTIONS");
    pass(2);
    EXPECT_EQ(client.calls, 0);
    EXPECT_FALSE(menu().pixels_of("OPTION_DISCORD").has_value());
}

class OnSteam : public AtHome {
public:
    void open_lobby() {
        steam_folder = library.folder();
        launch();
        click("party-night");
        settle();
    }

    SteamStandIn library{164};
};

TEST_F(OnSteam, WhatWasEarnedOfflineIsHandedOverAndTheLobbyInvites) {
    profile.write("save.json", R"({"version": 1, "achievements": {"bin_there": {"have": 3},
        "spotless": {"have": 1, "earned": "2026-12-25T19:00:00Z"}}})");
    open_lobby();
    click("invite");
    EXPECT_EQ(library.calls(), "start\nstored SPOTLESS\ninvite\n");
}

TEST_F(OnSteam, NothingShowsIfItDoesNotStart) {
    library.write("no client", "");
    open_lobby();
    EXPECT_TRUE(menu().pixels_of("start").has_value());
    EXPECT_FALSE(menu().pixels_of("invite").has_value());
}

TEST(SteamsAchievementList, NamesEachAsTheGameDoes) {
    const Scratch profile;
    const Languages languages({project_folder() / "data", profile.folder()});
    const benday::Locale& english = languages.locale("en");
    std::string expected = "API name\tName\tDescription\tIcon\n";
    for (const Achievement& achievement : all_achievements()) {
        const std::string key = key_for("MEDAL_", achievement.name);
        expected += benday::upper_case(achievement.name) + "\t" + english.text(key) + "\t";
        expected += english.text(key + "_NOTE", {{"NEED", achievement.need}}) + "\t";
        expected += "data/icons/" + icon_of(achievement) + ".svg\n";
    }
    EXPECT_EQ(
        benday::read_text(project_folder() / "packaging/steam/achievements.tsv", benday::megabyte),
        expected);
}

} // namespace
} // namespace oddjobs
