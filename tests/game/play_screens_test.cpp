#include "benday/core/files.hpp"
#include "game/at_home.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/stage.hpp"
#include "support/hands.hpp"
#include "support/support.hpp"

#include <thread>

namespace oddjobs {
namespace {

using testing::ContainsRegex;

/// A game of Bin Day with no book round it.
class Couch : public AtHome {
public:
    void sit(int difficulty = 1, bool straight_in = false, int seats = 4) {
        launch({320, 180});
        benday::Options options = default_options(job("bin-day").facts());
        options.difficulty = difficulty;
        options.seats = seats;
        play_alone(job("bin-day"),
                   {.options = options, .record = file, .straight_in = straight_in});
        wait_for_loading();
    }

    /// With the arrows and Return, which seat nobody.
    void choose(const std::string& entry) {
        frames(40);
        for (int step = 0; step < 8 && menu().focus() != entry; ++step) {
            tap_key(SDL_SCANCODE_DOWN);
            frames();
        }
        ASSERT_EQ(menu().focus(), entry);
        tap_key(SDL_SCANCODE_RETURN);
    }

    void wait_for_loading() {
        do {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            frames();
        } while (screen() == Screen::loading);
    }

    std::string quit_and_read_recording() {
        app().play()->finish();
        return benday::read_text(file, benday::largest_recording);
    }

    benday::Seating& seating() const {
        return context().seating;
    }

    std::filesystem::path file = profile.folder() / "game.txt";
};

TEST_F(Couch, AGamepadJoinsStartsAndPlays) {
    sit();
    VirtualPad pad;
    frames(600);
    EXPECT_EQ(screen(), Screen::briefing) << "the card waits for someone";

    pad.tap(SDL_CONTROLLER_BUTTON_A);
    frames();
    EXPECT_EQ(seating().people(), benday::SeatSet{0b0001});
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    run_until(Screen::playing);

    pad.push(SDL_CONTROLLER_AXIS_LEFTY, -32768);
    frames(10);
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    frames(10);
    EXPECT_THAT(quit_and_read_recording(),
                ContainsRegex(" 1 0 100 dash\n.* 1 0 100\n.* 1 0 100 dash\n"))
        << "both taps count, though they fell within one tick";
}

TEST_F(Couch, FourPeopleShareAKeyboardAndTwoGamepads) {
    sit(1, true);
    run_until(Screen::playing);
    std::array<VirtualPad, 3> pads;
    frames();
    tap_key(SDL_SCANCODE_RETURN);
    for (VirtualPad& pad : pads) {
        pad.tap(SDL_CONTROLLER_BUTTON_X);
    }
    frames();
    EXPECT_EQ(seating().people(), benday::SeatSet{0b1111});
    EXPECT_EQ(seating().seat_of(benday::right_keys), 1);
    EXPECT_EQ(screen(), Screen::playing);
}

TEST_F(Couch, UnpluggingPausesAndHoldsTheSeat) {
    sit(1, true);
    std::optional<VirtualPad> second(std::in_place);
    VirtualPad third;
    frames();
    second->tap(SDL_CONTROLLER_BUTTON_A);
    third.tap(SDL_CONTROLLER_BUTTON_A);
    run_until(Screen::playing);
    const auto seconds_device = seating().device_in(1);
    const auto thirds_device = seating().device_in(2);

    second.reset();
    frames();
    const int tick = app().play()->game().tick();
    tap_key(SDL_SCANCODE_ESCAPE);
    frames(120);
    EXPECT_EQ(screen(), Screen::paused);
    EXPECT_EQ(seating().held_seat(), 1);
    EXPECT_EQ(app().play()->game().tick(), tick);

    second.emplace();
    frames();
    EXPECT_EQ(seating().held_seat(), std::nullopt);
    EXPECT_EQ(seating().device_in(1), seconds_device);
    EXPECT_EQ(seating().device_in(2), thirds_device);
    second->tap(SDL_CONTROLLER_BUTTON_A);
    frames(5);
    EXPECT_GT(app().play()->game().tick(), tick);
}

TEST_F(Couch, AHeldSeatCanGoToABot) {
    sit(1, true);
    std::optional<VirtualPad> pad(std::in_place);
    frames();
    pad->tap(SDL_CONTROLLER_BUTTON_A);
    run_until(Screen::playing);
    pad.reset();
    frames();
    tap_key(SDL_SCANCODE_SPACE);
    tap_key(SDL_SCANCODE_SPACE);
    frames();
    frames();
    frames();
    EXPECT_EQ(seating().people(), benday::SeatSet{0b0001});
    EXPECT_EQ(screen(), Screen::playing);
}

TEST_F(Couch, ALostLevelOffersToWatchTheBots) {
    sit(3, true);
    run_until(Screen::summary);
    ASSERT_EQ(app().play()->game().outcome(), benday::Outcome::lost);
    const std::uint64_t ending = app().play()->game().hash();
    frames(180);
    choose("MENU_WATCH");
    wait_for_loading();
    EXPECT_EQ(screen(), Screen::proof);

    run_until(Screen::summary);
    EXPECT_EQ(app().play()->game().hash(), ending);
    EXPECT_EQ(seating().people(), benday::SeatSet{0b0001});
}

TEST_F(Couch, ACrewThatMayNotGoOnCanTryAnotherTown) {
    sit(6, true, 1);
    run_until(Screen::summary);
    ASSERT_EQ(app().play()->game().next_level(), std::nullopt);
    frames(180);
    choose("MENU_ANOTHER");
    wait_for_loading();
    EXPECT_NE(app().play()->game().options().seed, "0");
    EXPECT_EQ(app().play()->game().options().difficulty, 6);
}

TEST_F(Couch, TheNextLevelFollowsAndGetsARecordingOfItsOwn) {
    sit(2, true);
    run_until(Screen::summary);
    const benday::Options next = app().play()->game().next_level().value();
    run_until(Screen::loading);
    wait_for_loading();
    EXPECT_EQ(app().play()->game().options().seed, next.seed);
    EXPECT_THAT(quit_and_read_recording(), HasSubstr("seed=0\n"));
    EXPECT_THAT(benday::read_text(profile.folder() / "game-2.txt", benday::megabyte),
                HasSubstr("seed=" + next.seed));
}

} // namespace
} // namespace oddjobs
