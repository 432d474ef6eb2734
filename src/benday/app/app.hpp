#pragma once

#include "benday/app/menu_screen.hpp"
#include "benday/platform/devices.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/view.hpp"

#include <functional>

namespace benday {

/// A window, its devices and a stack of screens: all that a small program needs round its own tick
/// and picture. F11 fills the display.
class App {
public:
    struct Settings {
        std::string title;
        ivec2 size{1280, 720};
        std::filesystem::path icons; ///< For the canvas.

        /// If set, no window opens: `run` plays so many ticks, and writes its last frame here.
        std::optional<std::filesystem::path> shot;
        int shot_ticks = 240;

        std::filesystem::path font; ///< A TrueType or OpenType file for all of the canvas's text.
    };

    /// Throws `Error` if there is nothing to draw with, or the font is missing or damaged.
    explicit App(Settings settings);
    ~App();

    /// Calls `tick` 60 times a second and `draw` for each frame, whose scene starts empty, in the
    /// comic look. Escape opens the pause menu, and `tick` waits while any screen is over the game.
    /// It returns once the window is closed, or `quit` has been called.
    void run(const std::function<void()>& tick, const std::function<void(const Frame&)>& draw);

    /// Runs the screens that you have pushed, until none is left or the window is closed.
    void run();

    void quit();

    bool has_window() const;

    /// Screens that are pushed before `run(tick, draw)`, such as a title menu, start over the game.
    ScreenStack& screens();

    /// Adds an entry between "Resume" and "Quit". The locale's keys `PAUSED`, `MENU_RESUME` and
    /// `MENU_QUIT`, if it has them, replace the menu's English words.
    void add_to_pause_menu(MenuScreen::Entry entry);

    /// For `tick`: the presses, clicks and typed text since the last tick. Text comes only after
    /// `devices().set_typing(true)`.
    const Signals& signals() const;

    /// Where the pointer is, in the picture's pixels. Empty until it has moved over the window.
    std::optional<vec2> pointer() const;

    Devices& devices();
    Renderer& renderer();

    /// The locale that every frame has. It starts empty.
    Locale& locale();

private:
    class Loop;
    class TickScreen;
    std::unique_ptr<Loop> loop_;
};

/// The command line's words after the program's name.
using Words = std::vector<std::string>;

/// The whole of a small program's `main`. It makes an `App`, which takes `--shot FILE.png` from the
/// command line, and gives `program` the other words. Returns the exit status: 1, after printing
/// its message, if anything was thrown. Without `--shot`, a message box shows that too.
int run_app(App::Settings settings, int argc, char** argv,
            const std::function<void(App&, const Words&)>& program);

} // namespace benday
