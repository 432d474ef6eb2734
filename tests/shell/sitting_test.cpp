#include "benday/core/files.hpp"
#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/shell/sitting.hpp"
#include "oddjobs/shell/stage.hpp"
#include "shell/hands.hpp"
#include "support/support.hpp"

#include <thread>

namespace oddjobs {
namespace {

using Screen = Sitting::Screen;
using testing::ContainsRegex;

class Couch : public testing::Test {
public:
    void sit(int difficulty = 1, bool straight_in = false, int seats = 4) {
        benday::Options options = default_options(job->facts());
        options.difficulty = difficulty;
        options.seats = seats;
        sitting.emplace(
            *job, devices, seating,
            Sitting::Settings{.options = options, .record = file, .straight_in = straight_in});
        wait_for_loading();
    }

    /// Runs frames of a tick each, and draws the last.
    void frames(int count = 1) {
        for (int frame = 0; frame < count; ++frame) {
            benday::Soundscape sounds;
            sitting->update(devices.poll(), 1.0001 / 60, sounds);
        }
        sitting->draw(stage.begin());
    }

    /// With the arrows and Return, which seat nobody.
    void choose(const std::string& entry) {
        frames(40);
        for (int step = 0; step < 8 && sitting->menu().focus() != entry; ++step) {
            tap_key(SDL_SCANCODE_DOWN);
            frames();
        }
        ASSERT_EQ(sitting->menu().focus(), entry);
        tap_key(SDL_SCANCODE_RETURN);
    }

    void wait_for_loading() {
        do {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            frames();
        } while (sitting->screen() == Screen::loading);
    }

    void run_until(Screen screen) {
        for (int seconds = 0; seconds < 300 && sitting->screen() != screen; ++seconds) {
            frames(60);
        }
        ASSERT_EQ(sitting->screen(), screen);
    }

    std::string quit_and_read_recording() {
        sitting->close();
        return benday::read_text(file, benday::largest_recording);
    }

    Scratch profile;
    std::filesystem::path file = profile.folder() / "game.txt";
    Folders folders{project_folder() / "data", profile.folder()};
    benday::Locale locale = load_locale(folders, "en");
    Stage stage{folders, locale, {.size = {320, 180}}};
    std::unique_ptr<benday::Job> job = open_job("bin-day", folders);
    benday::Devices devices;
    benday::Seating seating{devices, benday::most_seats};
    std::optional<Sitting> sitting;
};

TEST_F(Couch, AGamepadJoinsStartsAndPlays) {
    sit();
    VirtualPad pad;
    frames(600);
    EXPECT_EQ(sitting->screen(), Screen::briefing) << "the card waits for someone";

    pad.tap(SDL_CONTROLLER_BUTTON_A);
    frames();
    EXPECT_EQ(seating.people(), benday::SeatSet{0b0001});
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
    EXPECT_EQ(seating.people(), benday::SeatSet{0b1111});
    EXPECT_EQ(seating.seat_of(benday::right_keys), 1);
    EXPECT_EQ(sitting->screen(), Screen::playing);
}

TEST_F(Couch, UnpluggingPausesAndHoldsTheSeat) {
    sit(1, true);
    std::optional<VirtualPad> second(std::in_place);
    VirtualPad third;
    frames();
    second->tap(SDL_CONTROLLER_BUTTON_A);
    third.tap(SDL_CONTROLLER_BUTTON_A);
    run_until(Screen::playing);
    const auto seconds_device = seating.device_in(1);
    const auto thirds_device = seating.device_in(2);

    second.reset();
    frames();
    const int tick = sitting->game().tick();
    tap_key(SDL_SCANCODE_ESCAPE);
    frames(120);
    EXPECT_EQ(sitting->screen(), Screen::paused);
    EXPECT_EQ(seating.held_seat(), 1);
    EXPECT_EQ(sitting->game().tick(), tick);

    second.emplace();
    frames();
    EXPECT_EQ(seating.held_seat(), std::nullopt);
    EXPECT_EQ(seating.device_in(1), seconds_device);
    EXPECT_EQ(seating.device_in(2), thirds_device);
    second->tap(SDL_CONTROLLER_BUTTON_A);
    frames(5);
    EXPECT_GT(sitting->game().tick(), tick);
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
    EXPECT_EQ(seating.people(), benday::SeatSet{0b0001});
    EXPECT_EQ(sitting->screen(), Screen::playing);
}

TEST_F(Couch, ALostLevelOffersToWatchTheBots) {
    sit(3, true);
    run_until(Screen::summary);
    ASSERT_EQ(sitting->game().outcome(), benday::Outcome::lost);
    const std::uint64_t ending = sitting->game().hash();
    frames(180);
    choose("MENU_WATCH");
    wait_for_loading();
    EXPECT_EQ(sitting->screen(), Screen::watching);

    run_until(Screen::summary);
    EXPECT_EQ(sitting->game().hash(), ending);
    EXPECT_EQ(seating.people(), benday::SeatSet{0b0001});
}

TEST_F(Couch, ACrewThatMayNotGoOnCanTryAnotherTown) {
    sit(6, true, 1);
    run_until(Screen::summary);
    ASSERT_EQ(sitting->game().next_level(), std::nullopt);
    frames(180);
    choose("MENU_ANOTHER");
    wait_for_loading();
    EXPECT_NE(sitting->game().options().seed, "0");
    EXPECT_EQ(sitting->game().options().difficulty, 6);
}

TEST_F(Couch, TheNextLevelFollowsAndGetsARecordingOfItsOwn) {
    sit(1, true);
    run_until(Screen::summary);
    const benday::Options next = sitting->game().next_level().value();
    run_until(Screen::loading);
    wait_for_loading();
    EXPECT_EQ(sitting->game().options().seed, next.seed);
    EXPECT_THAT(quit_and_read_recording(), HasSubstr("seed=0\n"));
    EXPECT_THAT(benday::read_text(profile.folder() / "game-2.txt", benday::megabyte),
                HasSubstr("seed=" + next.seed));
}

} // namespace
} // namespace oddjobs
