#include "game/at_home.hpp"
#include "support/steam_stand_in.hpp"

namespace oddjobs {
namespace {

using benday::Key;

class WithAPad : public testing::Test {
public:
    WithAPad() {
        devices.poll();
    }

    /// The keys that a frame reports.
    std::vector<Key> poll(double seconds = 0) {
        std::vector<Key> keys;
        for (const benday::Press& press : devices.poll(seconds).presses) {
            keys.push_back(press.key);
        }
        return keys;
    }

    std::vector<Key> lean(float x, float y) {
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(x * SDL_JOYSTICK_AXIS_MAX));
        pad.push(SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y * SDL_JOYSTICK_AXIS_MAX));
        return poll();
    }

    /// A trigger rests at its joystick axis's lowest value.
    std::vector<Key> pull(float amount) {
        pad.push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                 static_cast<Sint16>((2 * amount - 1) * SDL_JOYSTICK_AXIS_MAX));
        return poll();
    }

    benday::Devices devices;
    VirtualPad pad;
};

TEST_F(WithAPad, NoiseOnAStickOrATriggerPressesOnce) {
    benday::Bindings bindings;
    bindings.bind({benday::Layout::gamepad, Key::dash}, "right_trigger");
    devices.set_bindings(bindings);
    pull(0);
    for_all([&] {
        require(lean(0.58f, 0).empty() && pull(0.58f).empty(), "not yet");
        require(lean(0.62f, 0) == std::vector{Key::right}, "the stick");
        require(pull(0.62f) == std::vector{Key::dash}, "the trigger");
        for (int reading = 0; reading < 10; ++reading) {
            require(lean(any_float(0.42f, 1), any_float(-0.7f, 0.7f)).empty(), "a shaking stick");
            require(pull(any_float(0.42f, 1)).empty(), "a shaking trigger");
        }
        require(lean(0.38f, 0).empty() && pull(0.38f).empty(), "letting go");
    });
}

TEST_F(WithAPad, ADiagonalFlickTakesItsLargerAxis) {
    EXPECT_THAT(lean(0.65f, -0.75f), testing::ElementsAre(Key::up));
    EXPECT_THAT(lean(0.9f, -0.3f), testing::ElementsAre(Key::right));
}

TEST_F(WithAPad, AHeldDirectionRepeatsAfterAWaitUntilItIsLetGo) {
    const auto presses_in = [&](int frames) {
        std::size_t presses = 0;
        for (int frame = 0; frame < frames; ++frame) {
            presses += poll(1.0 / 60).size();
        }
        return presses;
    };
    lean(0, 1);
    EXPECT_EQ(presses_in(20), 0U);
    EXPECT_EQ(presses_in(60), 7U);
    lean(0, 0);
    EXPECT_EQ(presses_in(60), 0U);

    send_key(SDL_SCANCODE_S, true);
    send_key(SDL_SCANCODE_SPACE, true);
    EXPECT_EQ(poll(5).size(), 2U) << "a stalled frame repeats nothing";
    EXPECT_EQ(presses_in(20), 1U) << "nor does a button";
    devices.forget_presses(benday::left_keys);
    EXPECT_EQ(presses_in(60), 0U) << "a key held in play does not run through the pause menu";
}

TEST_F(AtHome, AJoystickWithNoMappingIsNamed) {
    launch();
    const VirtualPad wheel(SDL_JOYSTICK_TYPE_WHEEL);
    frames(2);
    ASSERT_NE(context().toasts.shown(), nullptr);
    EXPECT_THAT(context().toasts.shown()->heading, HasSubstr("Unknown gamepad"));
    EXPECT_THAT(context().toasts.shown()->text, HasSubstr("Wheel"));
}

TEST_F(AtHome, ThePointerHidesWhileAGamepadIsUsed) {
    launch();
    VirtualPad pad;
    frames();
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    frames();
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    point_at({10, 10});
    frames();
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
}

TEST_F(AtHome, AnInputMethodsUnfinishedTextShowsAndIsNotYetTyped) {
    launch();
    for (const std::string control : {"bin-day", "single day", "seed"}) {
        click(control);
    }
    type_text("a");
    settle();
    SDL_Event event{.type = SDL_TEXTEDITING};
    // Only a text that is drawn can lack a glyph.
    SDL_strlcpy(event.edit.text, "\u0e7f", sizeof event.edit.text);
    SDL_PushEvent(&event);
    for (int frame = 0; frame < 2; ++frame) {
        app().update(0);
        app().draw();
        EXPECT_THAT(context().stage.canvas().misprints(), testing::ElementsAre("\u0e7f"));
    }
    type_text("日");
    click("done");
    click("start");
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->options().seed, "a日");
}

TEST_F(AtHome, SteamsOverlayPausesAndBigPictureFillsTheScreen) {
    const SteamStandIn library(164);
    library.write("big picture", "");
    steam_folder = library.folder();
    launch();
    EXPECT_NE(SDL_GetWindowFlags(SDL_GL_GetCurrentWindow()) & SDL_WINDOW_FULLSCREEN, 0U);
    EXPECT_FALSE(context().profile.preferences->full_screen) << "the desktop keeps its window";

    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    library.write("overlay", "");
    frames(2);
    press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(screen(), Screen::paused);
}

} // namespace
} // namespace oddjobs
