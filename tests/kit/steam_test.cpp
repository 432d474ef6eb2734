#include "benday/platform/steam.hpp"
#include "support/steam_stand_in.hpp"

namespace benday {
namespace {

void pass(Steam& steam, int seconds) {
    for (int second = 0; second < seconds; ++second) {
        steam.update(1);
    }
}

class WithEachSdk : public testing::TestWithParam<int> {
public:
    SteamStandIn library{GetParam()};
};

TEST_P(WithEachSdk, AnAchievementIsStoredOnceAndFriendsAreInvited) {
    std::unique_ptr<Steam> steam = Steam::start(library.folder());
    ASSERT_NE(steam, nullptr);
    for (int time = 0; time < 3; ++time) {
        steam->unlock("SPOTLESS");
        pass(*steam, 10);
    }
    EXPECT_TRUE(steam->can_invite());
    steam->invite();
    steam.reset();
    EXPECT_EQ(library.calls(), "start\nstored SPOTLESS\ninvite\nshut down\n");
}

TEST_P(WithEachSdk, WhatCouldNotBeStoredIsOfferedAgain) {
    const std::filesystem::path offline = library.write("offline", "");
    const std::unique_ptr<Steam> steam = Steam::start(library.folder());
    steam->unlock("SPOTLESS");
    pass(*steam, 20);
    EXPECT_EQ(library.calls(), "start\n");
    remove(offline);
    pass(*steam, 6);
    EXPECT_EQ(library.calls(), "start\nstored SPOTLESS\n");
}

TEST_P(WithEachSdk, TheOverlayAndBigPictureAreKnown) {
    const std::unique_ptr<Steam> steam = Steam::start(library.folder());
    EXPECT_FALSE(steam->is_in_big_picture());
    library.write("big picture", "");
    EXPECT_TRUE(steam->is_in_big_picture());

    const std::filesystem::path overlay = library.write("overlay", "");
    pass(*steam, 2);
    EXPECT_TRUE(steam->is_overlay_open());
    remove(overlay);
    pass(*steam, 1);
    EXPECT_FALSE(steam->is_overlay_open());
}

INSTANTIATE_TEST_SUITE_P(Steam, WithEachSdk, testing::Values(159, 161, 162, 164));

TEST(SteamsLibrary, MayBeMissing) {
    EXPECT_EQ(Steam::start(Scratch().folder()), nullptr);
}

TEST(SteamsLibrary, IsNamedIfItIsBroken) {
    const Scratch scratch;
    scratch.write("libsteam_api.so", "no library");
    EXPECT_THAT(error_of([&] { Steam::start(scratch.folder()); }),
                HasSubstr("libsteam_api.so: cannot be loaded"));
}

TEST(SteamsLibrary, SaysWhyItDidNotStart) {
    const SteamStandIn library(164);
    library.write("no client", "");
    EXPECT_THAT(error_of([&] { Steam::start(library.folder()); }),
                HasSubstr("no client is running"));
    EXPECT_EQ(library.calls(), "");
}

} // namespace
} // namespace benday
