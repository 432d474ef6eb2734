#include "benday/app/app.hpp"
#include "benday/core/clock.hpp"
#include "support/hands.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

/// Writes each call that it gets in a diary: its name, and a letter for the call.
class NotingScreen : public Screen {
public:
    NotingScreen(std::string& diary, std::string name, bool shows_through = false)
        : diary_(diary), name_(std::move(name)), shows_through_(shows_through) {}

    void update(const Signals& signals, double /*seconds*/) override {
        diary_ += name_ + "u" + std::string(signals.presses.size(), '!') + " ";
        if (on_update) {
            on_update();
        }
    }

    void idle(double /*seconds*/) override {
        diary_ += name_ + "i ";
    }

    void draw(const Frame& /*frame*/) override {
        diary_ += name_ + "d ";
    }

    void closed() override {
        diary_ += name_ + "c ";
    }

    bool is_overlay() const override {
        return shows_through_;
    }

    std::function<void()> on_update;

private:
    std::string& diary_;
    std::string name_;
    bool shows_through_;
};

TEST(ScreenStack, OnlyTheTopTakesInputAndAnOverlayShowsWhatIsUnderIt) {
    std::string diary;
    ScreenStack screens;
    screens.push<NotingScreen>(diary, "A");
    screens.push<NotingScreen>(diary, "B");
    screens.push<NotingScreen>(diary, "C", true);
    screens.update({.presses = {{}}}, 0);

    Scene scene;
    Canvas canvas{std::filesystem::path()};
    screens.draw({.scene = scene, .canvas = canvas, .locale = {}});
    EXPECT_EQ(diary, "Bi Cu! Bd Cd ");
}

TEST(ScreenStack, AScreenMayReplaceItselfAndPassOnItsPresses) {
    std::string diary;
    ScreenStack screens;
    auto& first = screens.push<NotingScreen>(diary, "A");
    first.on_update = [&] {
        first.close();
        screens.push<NotingScreen>(diary, "B");
        screens.pass_on(std::array<Press, 2>{});
    };
    screens.update({}, 0);
    screens.update({.presses = {{}}}, 0);
    screens.update({}, 0);
    EXPECT_EQ(diary, "Au Ac Bu!!! Bu ");
}

TEST(ScreenStack, ClosesFromTheTopDown) {
    std::string diary;
    ScreenStack screens;
    const auto& bottom = screens.push<NotingScreen>(diary, "A");
    screens.push<NotingScreen>(diary, "B");
    screens.push<NotingScreen>(diary, "C");
    screens.close_above(bottom);
    EXPECT_EQ(screens.top(), &bottom);
    screens.remove_closed();
    EXPECT_EQ(diary, "Cc Bc ");
}

/// A maker's program, in an unseen window. Its script is called before each frame's picture.
class SmallProgram : public testing::Test {
public:
    void
    run(const std::function<void(int frame)>& script, const std::function<void()>& tick = [] {}) {
        int frames = 0;
        app.run(
            [&] {
                ++ticks;
                tick();
            },
            [&](const Frame& /*frame*/) {
                script(frames);
                if (++frames == most_frames) {
                    app.quit();
                }
            });
        has_left_by_itself = frames < most_frames;
    }

    static App::Settings unseen() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        return {.title = "small", .size = {320, 180}};
    }

    static constexpr int most_frames = 60;
    App app{unseen()};
    int ticks = 0;
    bool has_left_by_itself = false;
};

TEST_F(SmallProgram, EscapePausesAndResumes) {
    int ticks_at_pause = 0;
    run([&](int frame) {
        if (frame == 0 || frame == 30) {
            oddjobs::tap_key(SDL_SCANCODE_ESCAPE);
        }
        if (frame == 1) {
            ticks_at_pause = ticks;
        }
        if (frame >= 1 && frame <= 30) {
            EXPECT_NE(app.screens().find<MenuScreen>(), nullptr);
            EXPECT_EQ(ticks, ticks_at_pause);
        }
    });
    EXPECT_GT(ticks, ticks_at_pause);
    EXPECT_FALSE(has_left_by_itself);
}

TEST_F(SmallProgram, ThePauseMenuHasTheMakersEntriesAndAWayOut) {
    int chosen = 0;
    app.add_to_pause_menu({"Again", [&] {
                               ++chosen;
                           }});
    constexpr std::array keys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
                              SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,   SDL_SCANCODE_RETURN};
    run([&](int frame) {
        if (frame < std::ssize(keys)) {
            oddjobs::tap_key(keys.at(frame));
        }
    });
    EXPECT_EQ(chosen, 1);
    EXPECT_TRUE(has_left_by_itself);
}

TEST_F(SmallProgram, ATickGetsEachClickAndLetterOnce) {
    std::string typed;
    int clicks = 0;
    app.devices().set_typing(true);
    run(
        [](int frame) {
            if (frame < 3) {
                oddjobs::type_text("é");
            } else if (frame == 3) {
                oddjobs::click_at({40, 50});
            }
        },
        [&] {
            typed += app.signals().typed;
            clicks += app.signals().clicked ? 1 : 0;
        });
    EXPECT_EQ(typed, "ééé");
    EXPECT_EQ(clicks, 1);
    EXPECT_EQ(app.pointer(), (vec2{40, 50}));
}

} // namespace
} // namespace benday
