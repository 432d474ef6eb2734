#include "game/at_home.hpp"
#include "oddjobs/book/cover_screen.hpp"
#include "oddjobs/screens/story/watch_screen.hpp"

#include <set>

namespace oddjobs {
namespace {

class AfterAMatch : public AtHome {
public:
    void SetUp() override {
        watches_replays = true;
        launch();
        context().seating.join(benday::left_keys);
        start_level("dust-up");
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::summary);
        wait_until([this] { return screen() == Screen::replay; });
        wait_until([this] { return screen() == Screen::summary; });
        wait_until([this] { return story().is_developed(); });
    }

    const LevelStory& story() const {
        return *app().play()->story();
    }

    void wait_until(const std::function<bool()>& is_done) const {
        for (int tries = 0; tries < 4000 && !is_done(); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            frames();
        }
        ASSERT_TRUE(is_done());
    }
};

TEST_F(AfterAMatch, ThePanelsShowWhatReallyHappened) {
    ASSERT_EQ(story().panels().size(), 3);
    const Footage& footage = story().footage();
    for (const LevelStory::Panel& panel : story().panels()) {
        EXPECT_NE(panel.picture, nullptr);
        const Replay from_start(*footage.job, footage.recording, nullptr, panel.incident.tick);
        EXPECT_TRUE(std::ranges::any_of(from_start.game().highlights(), [&](const auto& seen) {
            return seen.name == panel.incident.name && seen.seat == panel.incident.seat;
        })) << panel.incident.name;
        EXPECT_EQ(footage.load(panel.incident.tick).take()->game().hash(),
                  from_start.game().hash());
    }
    std::set<std::string> feats;
    for (const Honour& honour : story().honours()) {
        EXPECT_TRUE(honour.feat.empty() || honour.is_second || feats.insert(honour.feat).second)
            << honour.feat;
    }
    EXPECT_EQ(story().honours().size(), 4);
    for (const auto& [feat, counts] : app().play()->chronicle().feats()) {
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            EXPECT_TRUE(counts.at(seat) == 0 || !story().honours()[seat].feat.empty()) << feat;
        }
    }
}

TEST_F(AfterAMatch, ThePageAndTheMomentCanBeSaved) {
    click("save page");
    frames(2);
    frames(2);
    EXPECT_GT(std::filesystem::file_size(profile.folder() / "photos/comic.png"), 20'000U);
    click("save gif");
    wait_until([this] { return !context().darkroom.is_making_gif(); });
    EXPECT_THAT(benday::read_bytes(profile.folder() / "photos/dust-up.gif", 20 * benday::megabyte),
                testing::StartsWith("GIF89a"));
}

TEST_F(AfterAMatch, ItCanBeWatchedPausedAndSought) {
    app().play()->finish();
    frames();
    open_extra("replays");
    click("game 1");
    const auto* watch = app().screens().find<WatchScreen>();
    ASSERT_NE(watch, nullptr);
    wait_until([&] { return watch->tick() > 60; });
    wait_until([&] { return !watch->incidents().empty(); });
    click("pause");
    const int paused_at = watch->tick();
    frames(30);
    EXPECT_EQ(watch->tick(), paused_at);
    click("timeline", 0.8f);
    const int late = watch->tick();
    EXPECT_GT(late, paused_at + 600);
    click("timeline", 0.2f);
    EXPECT_LT(watch->tick(), late / 2);
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(app().screens().find<WatchScreen>(), nullptr);
}

TEST(KeptGames, ARoundOfAPartyIsListedByItsName) {
    const Scratch profile;
    KeptGames kept(profile.folder());
    for (const RoundKind& kind : all_round_kinds()) {
        kept.keep(std::make_shared<const benday::Recording>(
                      benday::Recording{.job = std::string(kind.job)}),
                  "2027-01-01", &kind);
        EXPECT_EQ(kept.list().front().round, &kind) << kind.name;
    }
}

TEST(KeptGames, TheOldestGiveWayAndARenamedOneStays) {
    const Scratch profile;
    const auto recording = std::make_shared<const benday::Recording>(
        benday::Recording{.job = "bin-day", .options = {.seed = "kept"}});
    const std::filesystem::path own = profile.write("replays/my best.txt", "mine");
    KeptGames kept(profile.folder());
    for (std::size_t game = 0; game < KeptGames::most_games + 3; ++game) {
        kept.keep(recording, "2027-01-01");
    }
    const std::vector<KeptGames::Game> games = kept.list();
    ASSERT_EQ(games.size(), KeptGames::most_games);
    EXPECT_EQ(games.front().number, KeptGames::most_games + 3);
    EXPECT_EQ(games.back().number, 4);
    EXPECT_TRUE(exists(own));
}

TEST_F(AtHome, ADamagedReplayIsToldOfAndStays) {
    const std::filesystem::path file = profile.write("replays/0001_2027-01-01_bin-day.txt", "torn");
    launch();
    open_extra("replays");
    click("game 1");
    EXPECT_TRUE(main_book(context())->has_message());
    EXPECT_TRUE(exists(file));
}

TEST_F(AtHome, TheCoverOpensAtAPressThatDoesNothingElse) {
    launch();
    app().screens().push<CoverScreen>(context());
    frames(30);
    press(SDL_SCANCODE_SPACE);
    settle();
    EXPECT_EQ(app().screens().find<CoverScreen>(), nullptr);
    EXPECT_TRUE(menu().pixels_of("party-night").has_value());
}

} // namespace
} // namespace oddjobs
